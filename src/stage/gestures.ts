import type { Point } from './art.ts';
import type { DragPhase } from './view.ts';

/** In CSS pixels. A press that travels further is a drag or a swipe, not a tap. */
const TAP_SLACK = 10;
const WHEEL_TO_DOUBLE = 400;
const PIXELS_A_LINE = 32;

/** Points are in CSS pixels from the top left of the canvas. */
export interface Gestures {
  tap(at: Point): void;
  /** The first pointer down, until it lifts or a second one lands. */
  drag(phase: DragPhase, at: Point): void;
  /** Where the mouse rests, or null once it has left. */
  hover(at: Point | null): void;
  pan(by: Point, oneFinger: boolean): void;
  /** Says whether it did anything. If not, the wheel is left to the page. */
  zoom(factor: number, at: Point): boolean;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Reads native pointer events, which stay right after a layout shift and during a touch, as Phaser's do not. */
export function watchGestures(canvas: HTMLCanvasElement, gestures: Gestures): void {
  const down = new Map<number, Point>();
  let press: { id: number; from: Point; isTap: boolean } | null = null;
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const at = pointOf(event);
    // An ancestor that captured an earlier pointer will have kept its end from us.
    if (event.isPrimary) down.clear();
    if (press) gestures.drag('cancel', at);
    down.set(event.pointerId, at);
    press = down.size === 1 ? { id: event.pointerId, from: at, isTap: true } : null;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (press) gestures.drag('down', at);
  });

  canvas.addEventListener('pointermove', (event) => {
    const [before, at] = [down.get(event.pointerId), pointOf(event)];
    if (!before) return gestures.hover(at);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, at);
    if (other) {
      const between = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
      gestures.zoom((distance(at, other) || 1) / (distance(before, other) || 1), between);
    } else if (press) {
      press.isTap &&= distance(at, press.from) <= TAP_SLACK;
      gestures.drag('move', at);
      if (!press.isTap) gestures.pan({ x: at.x - before.x, y: at.y - before.y }, event.pointerType === 'touch');
    }
  });

  function lift(event: PointerEvent): void {
    down.delete(event.pointerId);
    if (press?.id !== event.pointerId) return;
    const { isTap } = press;
    press = null;
    gestures.drag(event.type === 'pointerup' ? 'up' : 'cancel', pointOf(event));
    if (isTap && event.type === 'pointerup') gestures.tap(pointOf(event));
  }
  canvas.addEventListener('pointerup', lift);
  canvas.addEventListener('pointercancel', lift);
  canvas.addEventListener('pointerleave', () => gestures.hover(null));

  function wheel(event: WheelEvent): void {
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
    const factor = 2 ** ((-pixels * (event.ctrlKey ? 4 : 1)) / WHEEL_TO_DOUBLE);
    if (gestures.zoom(factor, pointOf(event))) event.preventDefault();
  }
  canvas.addEventListener('wheel', wheel, { passive: false });
}
