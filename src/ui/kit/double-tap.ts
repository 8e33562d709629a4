/** How soon after one tap, and how near it, the second of a double tap comes down. */
const GAP_MS = 400;
const SLIP_PX = 24;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly endedAt: number;
  readonly actsOnce: boolean;
}

/**
 * Whether the event is on a button, a link or a tick box, and outside anything marked `data-repeats`.
 * A button that is drawn in SVG is known by the mark `data-acts-once`.
 */
function actsOnce(event: Event): boolean {
  const path = event.composedPath().filter((target) => target instanceof Element);
  if (path.some((element) => element.hasAttribute('data-repeats'))) return false;
  return path.some((element) =>
    (element instanceof HTMLLabelElement ? element.control : element)?.matches(
      'button, a[href], summary, [type=checkbox], [type=radio], [data-acts-once]',
    ),
  );
}

/**
 * Makes a double tap anywhere inside `root` do one thing. The second tap is dropped if either tap is on a control that
 * acts once, so it does nothing to whatever has taken that control's place either.
 */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let down: PointerEvent | null = null;
  let last: Press | null = null;
  let isDropped = false;

  const isGuarded = (event: Event): boolean => Boolean(last?.actsOnce) || actsOnce(event);
  const follows = ({ clientX, clientY, timeStamp }: PointerEvent): boolean =>
    last !== null && timeStamp - last.endedAt < GAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < SLIP_PX;

  function onPointerDown(event: PointerEvent): void {
    const isSecond = follows(event) && isGuarded(event);
    down = event;
    // A mouse's clicks are counted by the system, at its user's own speed, and `detail` tells of it. Taps may not be.
    isDropped = isSecond && event.pointerType !== 'mouse';
    // Boards, pads and the toolbox act on the press itself, which comes before any count.
    if (isSecond) event.stopPropagation();
  }

  function onMouseEvent(event: MouseEvent): void {
    // A click from a key or a script has no count.
    if (!event.detail) return;
    isDropped ||= event.detail > 1 && isGuarded(event);
    if (event.type === 'click') {
      const { clientX: x, clientY: y } = down ?? event;
      last = { x, y, endedAt: event.timeStamp, actsOnce: isDropped || actsOnce(event) };
    }
    if (!isDropped) return;
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener('pointerdown', onPointerDown, { capture: true });
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    root.addEventListener(type, onMouseEvent, { capture: true });
}
