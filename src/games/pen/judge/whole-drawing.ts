import { cosDegrees, sinDegrees } from '../../../core/language/trigonometry.ts';
import type { Point } from '../../../stage/art.ts';
import { between, distance, endOf, startOf, turnBetween, type Segment } from '../geometry.ts';
import type { Pose } from '../world.ts';
import { isSameShape } from './coverage.ts';
import type { Diagnosis } from './diagnosis.ts';
import { headingOf } from './path.ts';

/** Of the goal's ends that are furthest from the start, this many are tried as a match for the drawing's. */
const MOST_TURNS_TRIED = 24;

const endsOf = (segments: readonly Segment[]): Point[] => segments.flatMap((each) => [startOf(each), endOf(each)]);

const furthestFrom = (centre: Point, points: readonly Point[]): Point =>
  points.reduce((best, point) => (distance(centre, point) > distance(centre, best) ? point : best));

const cornerOf = (points: readonly Point[]): Point =>
  points.reduce((least, { x, y }) => ({ x: Math.min(least.x, x), y: Math.min(least.y, y) }));

/** Turns a point about `centre`, and scales its distance. With `flip` -1 it is first mirrored in the x axis. */
function about(centre: Point, angle: number, scale = 1, flip = 1): (point: Point) => Point {
  const [cos, sin] = [cosDegrees(angle) * scale, sinDegrees(angle) * scale];
  return (point) => {
    const [x, y] = [point.x - centre.x, (point.y - centre.y) * flip];
    return { x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos };
  };
}

/** Finds a drawing that has the right shape but is mirrored, turned, moved, or of another size. Neither is empty. */
export function diagnoseWhole(goal: readonly Segment[], drawn: readonly Segment[], start: Pose): Diagnosis | null {
  const fits = (change: (point: Point) => Point): boolean =>
    isSameShape(
      goal,
      drawn.map((each) => between(change(startOf(each)), change(endOf(each)))),
    );
  const [goalEnds, drawnEnds] = [endsOf(goal), endsOf(drawn)];
  // Swapping left and right mirrors a drawing in the line that the turtle starts along.
  if (fits(about(start, 2 * start.heading, 1, -1))) return { kind: 'mirrored' };

  const tip = furthestFrom(start, drawnEnds);
  const [reach, wanted] = [distance(start, tip), distance(start, furthestFrom(start, goalEnds))];
  const turns = goalEnds
    .filter((end) => Math.abs(distance(start, end) - reach) < 0.5)
    .map((end) => Math.round(turnBetween(headingOf(between(start, end)), headingOf(between(start, tip))) * 100) / 100);
  const by = [...new Set(turns)]
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .slice(0, MOST_TURNS_TRIED)
    .find((turn) => fits(about(start, -turn)));
  if (by !== undefined) return { kind: 'rotated', by };

  const [from, to] = [cornerOf(goalEnds), cornerOf(drawnEnds)];
  const [across, up] = [to.x - from.x, to.y - from.y];
  if (fits(({ x, y }) => ({ x: x - across, y: y - up }))) return { kind: 'shifted', across, up };
  if (fits(about(start, 2 * start.heading + 180, 1, -1))) return { kind: 'mirrored' };
  if (wanted && fits(about(start, 0, wanted / reach))) return { kind: reach < wanted ? 'too-small' : 'too-large' };
  return null;
}
