import { HEADINGS, neighbour, type Cell, type Heading } from '../../core/engine/grid.ts';
import { isBox, isFree, spread, tileAt, widthOf } from './tiles.ts';
import type { World } from './world.ts';

const headingTo = (from: Cell, to: Cell): Heading | undefined =>
  HEADINGS.find((heading) => {
    const { x, y } = neighbour(from, heading);
    return x === to.x && y === to.y;
  });

/**
 * The moves that a tap on `target` stands for: the shortest walk that touches no box, or one push of a box that is
 * beside the player. Null where there are none.
 */
export function routeTo({ rows, player }: World, target: Cell): Heading[] | null {
  if (isBox(tileAt(rows, target))) {
    const heading = headingTo(player, target);
    return heading && isFree(tileAt(rows, neighbour(target, heading))) ? [heading] : null;
  }
  const width = widthOf(rows);
  const cameFrom = new Map<number, Cell>();
  const reached = spread(rows, [player], (to, from) => {
    cameFrom.set(to.y * width + to.x, from);
    return isFree(tileAt(rows, to));
  });
  if (!reached.has(target)) return null;
  const route: Heading[] = [];
  for (let at = target, from; (from = cameFrom.get(at.y * width + at.x)); at = from) route.push(headingTo(from, at)!);
  return route.reverse();
}
