import type { Moment } from '../../../core/engine/moment.ts';
import { shown } from '../frame.ts';
import { distance } from '../geometry.ts';
import { rounded } from '../narration.ts';
import type { PenEvent } from '../rules.ts';
import type { Pose, World } from '../world.ts';
import { lineBetween, paintAt, paintLabel, radiansOf, strokePath, towards, type Canvas } from './canvas.ts';

/** Where the turtle stood and faced before a turn, and by how much it turned to the left. */
export interface Turn extends Pose {
  readonly by: number;
}

export const TURN_COLOUR = '#c2410c';
/** How far back earlier turns are looked for, and how many stay on show. */
export const MOMENTS_LOOKED_BACK = 24;
const MOST_SHOWN = 6;
/** In CSS pixels. */
const [RADIUS, APART] = [46, 64];

/** The turns of some moments, the latest first. */
export const turnsIn = (moments: readonly Moment[]): Turn[] =>
  moments
    .flatMap(({ world, events: [event] }) => {
      const { x, y, heading } = world as World;
      const turned = event as PenEvent | undefined;
      return turned?.type === 'turned' ? { x, y, heading: heading - turned.by, by: turned.by } : [];
    })
    .reverse();

/** The latest turns that have room beside one another. */
export function spacedOut(turns: readonly Turn[], pixel: number): Turn[] {
  const kept: Turn[] = [];
  for (const turn of turns) {
    if (kept.length < MOST_SHOWN && kept.every((other) => distance(turn, other) > APART * pixel)) kept.push(turn);
  }
  return kept;
}

/** Whole rounds are left out of the arc, all but one. */
export const sweepOf = (by: number): number => (Math.abs(by) > 360 ? by % 360 || Math.sign(by) * 360 : by);

/** The way the turtle was going, dashed, and the arc from there. `share` is how much of the turn is done. */
export function paintTurn(canvas: Canvas, turn: Turn, pixel: number, share = 1, scale = 1): void {
  const sweep = sweepOf(turn.by) * share;
  const origin = { x: 0, y: 0 };
  paintAt(canvas, shown(turn), turn.heading, pixel * scale, () => {
    canvas.beginPath();
    canvas.moveTo(0, 0);
    canvas.arc(0, 0, RADIUS, 0, radiansOf(sweep), sweep > 0);
    canvas.fillStyle = '#ffb02e55';
    canvas.fill();
    canvas.beginPath();
    lineBetween(canvas, origin, { x: RADIUS * 1.5, y: 0 });
    strokePath(canvas, TURN_COLOUR, 1.5, [3, 5]);
    canvas.beginPath();
    canvas.arc(0, 0, RADIUS, 0, radiansOf(sweep), sweep > 0);
    if (Math.abs(sweep) > 15) {
      const tip = towards(origin, sweep, RADIUS);
      for (const side of [-35, 35]) lineBetween(canvas, tip, towards(tip, sweep - Math.sign(sweep) * 96 + side, 8));
    }
    strokePath(canvas, TURN_COLOUR, 2.5);
  });
}

export function paintTurnSize(canvas: Canvas, turn: Turn, pixel: number, share = 1, scale = 1): void {
  const at = towards(shown(turn), turn.heading + sweepOf(turn.by) / 2, (RADIUS + 22) * pixel * scale);
  const size = share < 1 ? Math.round(Math.abs(turn.by) * share) : rounded(Math.abs(turn.by));
  paintLabel(canvas, `${size}°`, at, pixel, TURN_COLOUR, scale < 1 ? 12 : 16);
}
