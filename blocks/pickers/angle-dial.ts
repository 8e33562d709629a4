import { html, nothing, svg, type TemplateResult } from 'lit';
import { angleTowards, bearingOf, nextSnap, SNAP, type Turn } from './angles.ts';
import { texts } from './texts.ts';

const RADIUS = 88;
const TICKS = Array.from({ length: 360 / SNAP }, (_, index) => index * SNAP);
const WAYS: Record<string, 1 | -1> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

/** Seen from above, facing up. */
const TURTLE = svg`<g class="lab-dial-turtle">
  <path d="M-13-13l26 26M13-13l-26 26" />
  <circle cy="-20" r="7" />
  <ellipse rx="13" ry="16" />
</g>`;

function pointAt(bearing: number, radius: number): [number, number] {
  const radians = (bearing * Math.PI) / 180;
  return [radius * Math.sin(radians), -radius * Math.cos(radians)];
}

/** The part of the circle that the turtle sweeps. */
function wedge(from: number, to: number): string {
  const sweep = Math.max(-359.9, Math.min(to - from, 359.9));
  const flags = `${Number(Math.abs(sweep) > 180)} ${Number(sweep > 0)}`;
  return `M0 0L${pointAt(from, RADIUS).join()}A${RADIUS} ${RADIUS} 0 ${flags} ${pointAt(from + sweep, RADIUS).join()}z`;
}

/** A turtle that has walked up to the centre, and turns there from straight ahead. A heading is shown from east. */
export function angleDial(angle: number, turn: Turn, lang: string, onTurn: (angle: number) => void): TemplateResult {
  const [from, to] = [bearingOf(0, turn), bearingOf(angle, turn)];
  const follow = (event: PointerEvent): void => {
    const dial = event.currentTarget as Element;
    if (event.type === 'pointerdown') dial.setPointerCapture(event.pointerId);
    if (!dial.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = dial.getBoundingClientRect();
    onTurn(angleTowards(event.clientX - left - width / 2, event.clientY - top - height / 2, turn));
  };
  const onKey = (event: KeyboardEvent): void => {
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    onTurn(event.shiftKey ? Math.round(angle) + way : nextSnap(angle, way));
  };
  const number = (mark: number): unknown => {
    const [x, y] = pointAt(bearingOf(mark, turn), RADIUS + 17);
    return svg`<text x=${x} y=${y}>${mark}</text>`;
  };
  const tick = (mark: number): unknown =>
    svg`<path class="lab-dial-tick" d="M0 ${-RADIUS}v${mark % 45 ? 6 : 12}" transform="rotate(${mark})" />`;
  return html`<svg
    class="lab-dial"
    viewBox="-122 -122 244 244"
    role="slider"
    tabindex="0"
    aria-label=${texts('angle')(lang)}
    aria-valuemin=${Math.min(0, angle)}
    aria-valuemax=${Math.max(360, angle)}
    aria-valuenow=${angle}
    aria-valuetext=${texts(turn, { angle })(lang)}
    @pointerdown=${follow}
    @pointermove=${follow}
    @keydown=${onKey}
  >
    <circle class="lab-dial-face" r=${RADIUS} />
    <path class="lab-dial-wedge" d=${wedge(from, to)} />
    ${TICKS.map(tick)} ${[0, 90, 180, 270].map(number)}
    ${turn === 'heading' ? nothing : svg`<path class="lab-dial-line" d="M0 0V${RADIUS}" />`}
    <path class="lab-dial-ahead" d="M0 0V${-RADIUS}" transform="rotate(${from})" />
    <g transform="rotate(${to})">
      <path class="lab-dial-line" d="M0 0V${-RADIUS + 16}" />
      ${TURTLE}
      <circle class="lab-dial-knob" cy=${-RADIUS + 12} r="14" />
      <path class="lab-dial-arrow" d="M-6 ${-RADIUS + 15}l6-7 6 7" />
    </g>
  </svg>`;
}
