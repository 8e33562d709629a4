import { cellsWith, HEADINGS, neighbour, type Cell, type Heading } from '../../core/engine/grid.ts';
import { BOXES, GOALS, isWall, spread, Squares, tileAt, type Rows } from './tiles.ts';

/** The boxes that can never move again: each has a wall, or another such box, beside it on both axes. */
export function frozenBoxes(rows: Rows): Squares {
  const doubtful = cellsWith(rows, BOXES);
  const frozen = new Squares(rows, doubtful);
  const isOpen = (box: Cell, heading: Heading): boolean => {
    const beside = neighbour(box, heading);
    return !isWall(tileAt(rows, beside)) && !frozen.has(beside);
  };
  // Take every box for frozen, and thaw those that could move until none is left to thaw.
  for (let box = doubtful.pop(); box; box = doubtful.pop()) {
    if (!frozen.has(box)) continue;
    if ((isOpen(box, 'north') && isOpen(box, 'south')) || (isOpen(box, 'east') && isOpen(box, 'west'))) {
      frozen.set(box, false);
      for (const heading of HEADINGS) doubtful.push(neighbour(box, heading));
    }
  }
  return frozen;
}

/**
 * The boxes that can no longer reach a goal: frozen, or on a square from which no pushes lead to a goal that can still
 * be filled. It never names a box wrongly, though a position can be lost without any box being named.
 */
export function stuckBoxes(rows: Rows): Cell[] {
  const frozen = frozenBoxes(rows);
  const isOpen = (cell: Cell): boolean => !isWall(tileAt(rows, cell)) && !frozen.has(cell);
  const canPull = (to: Cell, from: Cell): boolean =>
    isOpen(to) && isOpen({ x: 2 * to.x - from.x, y: 2 * to.y - from.y });
  const live = spread(rows, cellsWith(rows, GOALS).filter(isOpen), canPull);
  return cellsWith(rows, '$').filter((box) => !live.has(box));
}
