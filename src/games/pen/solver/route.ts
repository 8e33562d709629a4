import { dequal } from 'dequal';
import type { Tree } from '../../../core/language/tree.ts';
import { STEPS_A_STATE, type Budget } from '../../../core/solver/budget.ts';
import type { Point } from '../../../stage/art.ts';
import { between, distance, distanceTo, endOf, startOf, turnBetween, type Segment } from '../geometry.ts';
import { differenceOf } from '../judge/compare.ts';
import { Coverage } from '../judge/coverage.ts';
import { headingOf } from '../judge/path.ts';
import { itemsOf } from '../log.ts';
import { strokesOf } from '../marks.ts';
import type { World } from '../world.ts';
import { blockFor, rounding, usualRounding, type Rounding } from './blocks.ts';
import { Plotter, SAME_PLACE } from './plotter.ts';
import { regularised } from './regular.ts';
import { targetOf } from './target.ts';

interface Line extends Segment {
  readonly colour?: string;
}

/** Putting lines in order takes time in the square of their number. More are drawn in the order that they are given. */
const MOST_TO_ORDER = 1000;
/** A route that ends in the middle of a round may have this many blocks added, so that it folds into a loop. */
const MOST_TO_ROUND_OFF = 4;

/** Plain lists of blocks that should finish the picture from `world`, those with the roundest numbers first. */
export function* routesFrom(world: World, offer: readonly string[], budget: Budget): Generator<Tree> {
  const lines = linesLeft(world);
  const nearest = lines.length > MOST_TO_ORDER ? lines : nearestFirst(lines, world, budget);
  // Rounding can put two short strokes of a circle in line, and so make one side of them.
  const strokes = world.marks.length || world.sheet.colours ? [] : strokesOf(world.sheet.goal ?? []).map(lineOf);
  const orders = [regularised(strokes) ?? regularised(nearest) ?? nearest, nearest, lines];
  const roundings = [usualRounding, () => rounding(0, 0.5), () => rounding(4, 0.001), () => rounding(9, 1e-9)];
  for (const round of roundings) {
    for (const order of orders.filter((order, index) => !dequal(order, orders[index - 1]))) {
      const route = plotted(order, world, offer, round(), budget);
      if (route) yield* [route, ...roundedOff(route)];
    }
  }
}

const lineOf = (stroke: Segment): Line => between(startOf(stroke), endOf(stroke));

/** The sides that are not drawn yet. One that the turtle stands on is two, so that it can set off along either. */
function linesLeft(world: World): Line[] {
  const drawn = new Coverage(strokesOf(itemsOf(world.marks)));
  return targetOf(world)
    .sides.flatMap(({ colour, ...side }): Line[] => {
      const ends = [startOf(side), endOf(side)] as const;
      const isMidway = distanceTo(side, world) < SAME_PLACE && ends.every((end) => distance(end, world) > SAME_PLACE);
      const parts = isMidway ? [between(world, ends[1]), between(world, ends[0])] : [between(...ends)];
      return parts.map((part) => ({ ...part, colour }));
    })
    .filter((line) => !drawn.covers([line]));
}

/** Each line begins at the nearest end that is left. Of those as near, it is the one that needs least turning. */
function nearestFirst(lines: readonly Line[], world: World, budget: Budget): Line[] {
  let left = lines.map((line) => [line, { ...line, ...between(endOf(line), startOf(line)) }]);
  let [at, heading]: [Point, number] = [world, world.heading];
  const ordered: Line[] = [];
  const costOf = (line: Line): number => {
    const gap = distance(at, startOf(line));
    return gap < SAME_PLACE ? Math.round(Math.abs(turnBetween(heading, headingOf(line)))) - 360 : gap;
  };
  while (left.length) {
    budget.spend(left.length);
    let [next, least] = [left[0]![0]!, Infinity];
    for (const ways of left) for (const way of ways) if (costOf(way) < least) [next, least] = [way, costOf(way)];
    ordered.push(next);
    left = left.filter((ways) => !ways.includes(next));
    [at, heading] = [endOf(next), headingOf(next)];
  }
  return ordered;
}

function plotted(
  lines: readonly Line[],
  world: World,
  offer: readonly string[],
  round: Rounding,
  budget: Budget,
): Tree | null {
  const plotter = new Plotter(world, offer, round);
  const { goal, colours } = world.sheet;

  function travel(to: Point): boolean {
    if (distance(plotter.at, to) < SAME_PLACE) return true;
    const way = colours && plotter.canSkip ? null : wayAlongLines(world, plotter.at, to, plotter.canSkip, budget);
    return way ? way.every((corner) => plotter.draw(plotter.at, corner)) : plotter.skipTo(to);
  }

  for (const line of lines) {
    budget.spend(STEPS_A_STATE);
    if (!travel(startOf(line)) || !plotter.takeColour(line.colour) || !plotter.draw(startOf(line), endOf(line)))
      return null;
  }
  const drawn = itemsOf(world.marks).filter(({ kind }) => kind !== 'stroke');
  for (const mark of goal ?? []) {
    if (mark.kind === 'stroke') continue;
    budget.spend(STEPS_A_STATE + drawn.length);
    if (!differenceOf([mark], drawn, colours).missing.length) continue;
    const colour = colours && mark.kind !== 'stamp' && mark.kind !== 'fill' ? mark.colour : undefined;
    if (!(mark.kind === 'fill' || travel(mark)) || !plotter.takeColour(colour) || !plotter.add(blockFor(mark)))
      return null;
  }
  return plotter.blocks;
}

/** The corners of a way from one point to another that never leaves the picture, by a breadth-first search. */
function wayAlongLines(world: World, from: Point, to: Point, isStraightOnly: boolean, budget: Budget): Point[] | null {
  const target = targetOf(world);
  const isAlong = (a: Point, b: Point): boolean => {
    budget.spend(STEPS_A_STATE);
    return target.allows({ kind: 'stroke', ...between(a, b), colour: world.colour, width: 1, isChord: false });
  };
  if (isAlong(from, to)) return [to];
  if (isStraightOnly) return null;
  const unseen = new Set(target.sides.flatMap((side) => [startOf(side), endOf(side)]));
  const ways = [[from]];
  for (const way of ways) {
    if (isAlong(way.at(-1)!, to)) return [...way.slice(1), to];
    for (const corner of unseen) {
      if (!isAlong(way.at(-1)!, corner)) continue;
      unseen.delete(corner);
      if (distance(way.at(-1)!, corner) > SAME_PLACE) ways.push([...way, corner]);
    }
  }
  return null;
}

/** The route with the blocks that followed its last block before, such as a square's fourth turn. */
function roundedOff(route: Tree): Tree[] {
  const before = route.slice(0, -1).findLastIndex((block) => dequal(block, route.at(-1)));
  if (before < 0) return [];
  const following = route.slice(before + 1, -1).slice(0, MOST_TO_ROUND_OFF);
  return following.map((_, index) => [...route, ...following.slice(0, index + 1)]);
}
