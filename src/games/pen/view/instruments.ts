import { shown } from '../frame.ts';
import { between, distance, pointOn } from '../geometry.ts';
import { headingOf } from '../judge/path.ts';
import type { Corner, Length } from '../measure.ts';
import { rounded } from '../narration.ts';
import { texts } from '../texts.ts';
import {
  INK,
  lineBetween,
  paintAt,
  paintLabel,
  paintText,
  radiansOf,
  strokePath,
  towards,
  type Canvas,
} from './canvas.ts';
import { TURN_COLOUR } from './turns.ts';

const ORIGIN = { x: 0, y: 0 };
const INSIDE_COLOUR = '#0b6b8a';
/** In CSS pixels. */
const RULER = { width: 34, overhang: 14 };

/** The least of 1, 5, 10, 50 and so on that is at least `units`. */
function roundStep(units: number): number {
  const power = 10 ** Math.floor(Math.log10(units));
  return [1, 5, 10].map((times) => times * power).find((step) => step >= units)!;
}

/** A ruler that lies along a line, with its 0 at the end that lets its numbers stand upright. */
export function paintRuler(canvas: Canvas, { from, to, isRadius }: Length, pixel: number, lang: string): void {
  const [zero, end] = to.x < from.x - 1e-6 ? [to, from] : [from, to];
  const [units, heading] = [distance(zero, end), headingOf(between(zero, end))];
  const [length, tick, number] = [units / pixel, roundStep(5 * pixel), roundStep(28 * pixel)];
  paintAt(canvas, shown(zero), heading, pixel, () => {
    canvas.beginPath();
    canvas.roundRect(-RULER.overhang, 0, length + 2 * RULER.overhang, RULER.width, 5);
    canvas.fillStyle = '#ffe38ce6';
    canvas.fill();
    strokePath(canvas, '#b07d0a', 1.5);
    canvas.beginPath();
    for (let count = 0; count * tick <= units + 2 * pixel; count++) {
      const x = (count * tick) / pixel;
      const isNumbered = count % Math.round(number / tick) === 0;
      lineBetween(canvas, { x, y: 0 }, { x, y: isNumbered ? 13 : 7 });
      if (isNumbered) paintText(canvas, `${rounded(count * tick)}`, { x, y: 23 }, 11, INK);
    }
    strokePath(canvas, INK, 1);
    canvas.beginPath();
    lineBetween(canvas, ORIGIN, { x: length, y: 0 });
    for (const x of [0, length]) lineBetween(canvas, { x, y: -7 }, { x, y: 7 });
    strokePath(canvas, INK, 3);
  });
  const size = rounded(units, 1);
  const words = isRadius ? texts('radiusOf', { radius: size })(lang) : `${size}`;
  const middle = shown(pointOn(between(zero, end), 0.5));
  paintLabel(canvas, words, towards(middle, heading + 90, (28 + (isRadius ? 24 : 0)) * pixel), pixel, INK, 18);
}

/** A half circle with its 0 on one line of a corner. It shows the angle inside, and the turn that is the rest of 180. */
export function paintProtractor(canvas: Canvas, corner: Corner, pixel: number, radius: number, lang: string): void {
  const { heading, angle } = corner;
  const [at, side] = [shown(corner), Math.sign(angle)];
  function wedge(from: number, to: number, reach: number, colour: string): void {
    canvas.beginPath();
    canvas.moveTo(0, 0);
    canvas.arc(0, 0, reach, radiansOf(heading + from), radiansOf(heading + to), side > 0);
    canvas.closePath();
    canvas.fillStyle = colour;
    canvas.fill();
  }
  const rim = (degrees: number, inset = 0): typeof at => towards(ORIGIN, heading + degrees, radius - inset);
  paintAt(canvas, at, 0, pixel, () => {
    wedge(0, side * 180, radius, '#e3f6ffcc');
    strokePath(canvas, INSIDE_COLOUR, 1.5);
    wedge(0, angle, radius * 0.5, '#2bb3dd66');
    wedge(angle, side * 180, radius * 0.5, '#ffb02e88');
    canvas.beginPath();
    for (let degrees = 0; degrees <= 180; degrees += 5) {
      lineBetween(canvas, rim(side * degrees), rim(side * degrees, degrees % 10 ? 4 : degrees % 30 ? 7 : 10));
      if (degrees % 30 === 0 && degrees % 180) paintText(canvas, `${degrees}`, rim(side * degrees, 20), 10, INK);
    }
    strokePath(canvas, INK, 1);
    canvas.beginPath();
    lineBetween(canvas, ORIGIN, rim(0, -8));
    lineBetween(canvas, ORIGIN, rim(angle, -8));
    strokePath(canvas, INK, 2.5);
    canvas.beginPath();
    lineBetween(canvas, ORIGIN, rim(180, -8));
    strokePath(canvas, TURN_COLOUR, 2.5, [3, 6]);
  });
  const beside = (degrees: number, gap: number): typeof at => towards(at, heading + degrees, (radius + gap) * pixel);
  const inside = Math.abs(angle);
  paintLabel(canvas, `${rounded(inside)}°`, beside(angle / 2, 20), pixel, INSIDE_COLOUR, 16);
  const turn = texts('turnOf', { by: rounded(180 - inside) })(lang);
  paintLabel(canvas, turn, beside((angle + side * 180) / 2, 30), pixel, TURN_COLOUR, 16);
}
