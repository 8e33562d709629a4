import type { Moment } from '../../../core/engine/moment.ts';
import type { Part } from '../art/pose.ts';
import { middleOf } from '../art/scenery.ts';
import type { TurtleEvent } from '../rules.ts';

/** How many moments the trail looks back, and how many moves of those it shows. */
export const TRAIL_MOMENTS = 160;
const TRAIL_MOVES = 60;

/** Footprints where the turtle walked and a dotted arc where it hopped, fading with age. */
export function trailOf(moments: readonly Moment[]): (Part & { readonly alpha: number })[] {
  const moves = moments
    .flatMap(({ events }) => events as readonly TurtleEvent[])
    .flatMap((event) => (event.type === 'moved' || event.type === 'jumped' ? [event] : []))
    .slice(-TRAIL_MOVES);
  return moves.map(({ type, from, to }, index) => ({
    art: type === 'moved' ? 'prints' : 'arc',
    ...middleOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }),
    angle: (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI,
    scale: 1,
    alpha: 0.65 * Math.min(1, (TRAIL_MOVES - moves.length + index + 1) / 20),
  }));
}
