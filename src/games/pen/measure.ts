// What a ruler or a protractor finds on the paper. Points have y upwards.
import type { Point } from '../../stage/art.ts';
import { between, distance, distanceTo, endOf, normalHeading, startOf, turnBetween } from './geometry.ts';
import { headingOf, type Side } from './judge/path.ts';
import { ahead } from './moves.ts';
import type { Pose } from './world.ts';

/** A straight distance. That of a curve is its radius, from the centre. */
export interface Length {
  readonly from: Point;
  readonly to: Point;
  readonly isRadius: boolean;
}

/** Two lines that meet. One leaves along `heading`, and the other `angle` degrees from it: left if positive. */
export interface Corner extends Pose {
  readonly angle: number;
}

/** Lines that pass this close to a point meet there. */
const MEETING = 0.5;

const least = <Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined =>
  items.reduce<{ item?: Item; cost: number }>(
    (best, item) => (cost(item) < best.cost - 1e-6 ? { item, cost: cost(item) } : best),
    { cost: Infinity },
  ).item;

export const sideNear = (sides: readonly Side[], point: Point): Side | undefined =>
  least(sides, (side) => distanceTo(side, point));

/** The end of a straight side that is nearest to a point. */
export const endNear = (sides: readonly Side[], point: Point): Point | undefined =>
  least(
    sides.flatMap((side) => (side.isChord ? [] : [startOf(side), endOf(side)])),
    (end) => distance(end, point),
  );

export function lengthAlong(sides: readonly Side[], side: Side): Length {
  const [from, to] = [startOf(side), endOf(side)];
  const index = sides.indexOf(side);
  // The turn between two equal chords of a circle gives its radius.
  const isAlike = (other?: Side): boolean => !!other?.isChord && Math.abs(other.length - side.length) < 1e-6;
  const turn = isAlike(sides[index + 1]) ? sides[index + 1]!.turn : isAlike(sides[index - 1]) ? side.turn : null;
  if (!side.isChord || !turn) return { from, to, isRadius: false };
  const radius = side.length / 2 / Math.sin((turn * Math.PI) / 360);
  return { from: ahead({ ...from, heading: side.heading - turn / 2 + 90 }, radius), to: from, isRadius: true };
}

/** The angles between neighbouring lines at a point. Each begins on the line that the turtle comes in by, if one is. */
function cornersAt(sides: readonly Side[], point: Point, start: Pose): Corner[] {
  const rays = new Map<number, boolean>();
  const add = (heading: number, isWayIn: boolean): void => {
    const key = normalHeading(Math.round(heading * 1e4) / 1e4);
    if (![...rays.keys()].some((other) => Math.abs(turnBetween(other, key)) < 0.05)) rays.set(key, isWayIn);
  };
  for (const side of sides) {
    if (side.isChord || rays.size > 72 || distanceTo(side, point) > MEETING) continue;
    if (distance(startOf(side), point) > MEETING) add(side.heading + 180, true);
    if (distance(endOf(side), point) > MEETING) add(side.heading, false);
  }
  // Where one line leaves the start, the corner is the turtle's first turn.
  if (rays.size === 1 && distance(start, point) < MEETING) add(start.heading + 180, true);
  const headings = [...rays.keys()].sort((a, b) => a - b);
  return headings.flatMap((heading, index) => {
    const next = headings[(index + 1) % headings.length]!;
    const angle = normalHeading(next - heading);
    if (angle === 0 || angle > 179.95) return [];
    const { x, y } = point;
    return rays.get(next) && !rays.get(heading) ? { x, y, heading: next, angle: -angle } : { x, y, heading, angle };
  });
}

/** The corner nearest to a point, and of the angles there, the one that the point is in. */
export function cornerNear(sides: readonly Side[], point: Point, start: Pose): Corner | undefined {
  const end = endNear(sides, point);
  if (!end) return undefined;
  const touched = headingOf(between(end, point));
  return least(cornersAt(sides, end, start), ({ heading, angle }) =>
    Math.abs(turnBetween(heading + angle / 2, touched)),
  );
}
