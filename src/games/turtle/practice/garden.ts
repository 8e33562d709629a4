import { HEADINGS, neighbour, turned, type Cell, type Heading } from '../../../core/engine/grid.ts';
import type { Random } from '../../../core/engine/random.ts';
import { TURTLES, type Board } from '../world.ts';

const LONGEST_SIDE = 11;
const LONGEST_WITH_BORDER = 5;

const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

/**
 * A garden laid out round a route: its path is lawn, with a puddle under each jump and ice before each laser. A hedge
 * or a stream lines the path; beside a stream, a puddle on the path would be lost.
 * Null if the route crosses itself or will not fit.
 */
export function gardenFor(
  route: readonly string[],
  heading: Heading,
  random: Random,
  verge = route.includes('jump') ? '#' : random.pick([...'#~']),
): Board | null {
  let at: Cell = { x: 0, y: 0 };
  let facing = heading;
  let isIcy = false;
  const path = [{ ...at, tile: TURTLES[HEADINGS.indexOf(heading)]! }];
  for (const move of route) {
    if (move === 'left' || move === 'right') facing = turned(facing, move);
    if (move === 'jump') path.push({ ...(at = neighbour(at, facing)), tile: '~' });
    if (move === 'jump' || move === 'forward') path.push({ ...(at = neighbour(at, facing)), tile: isIcy ? 'i' : '.' });
    isIcy = move === 'laser';
  }
  path.at(-1)!.tile = '*';
  const tiles = new Map(path.map((cell) => [keyOf(cell), cell.tile]));
  const [xs, ys] = [span(path.map(({ x }) => x)), span(path.map(({ y }) => y))];
  if (tiles.size < path.length || Math.max(xs.length, ys.length) > LONGEST_SIDE) return null;

  const distance = ({ x, y }: Cell): number =>
    Math.min(...path.map((on) => Math.max(Math.abs(on.x - x), Math.abs(on.y - y))));
  function scenery(cell: Cell): string {
    const away = distance(cell);
    if (away === 1) return verge;
    if (away === 2) return verge === '~' ? '#' : random.roll(9) ? '.' : 'b';
    return verge === '~' || away === 3 ? '.' : '~';
  }
  return ys.map((y) => xs.map((x) => tiles.get(keyOf({ x, y })) ?? scenery({ x, y })).join(''));
}

/** Every place from the least to the greatest, with a border where there is room for one. */
function span(places: readonly number[]): number[] {
  const least = Math.min(...places);
  const length = Math.max(...places) - least + 1;
  const border = length <= LONGEST_WITH_BORDER ? 1 : 0;
  return Array.from({ length: length + 2 * border }, (_, index) => least - border + index);
}
