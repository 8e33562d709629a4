import { cellsWith, HEADINGS, neighbour, type Cell } from '../../../core/engine/grid.ts';
import type { Budget } from '../../../core/solver/budget.ts';
import { frozenBoxes } from '../stuck.ts';
import { isBox, isGoal, isWall, tileAt, widthOf } from '../tiles.ts';
import type { World } from '../world.ts';

/** A square's number in a `Yard`, or `WALL`. */
export type Square = number;
/** An index into `HEADINGS`. */
export type Way = number;

export const WALL = -1;

export const opposite = (way: Way): Way => way ^ 2;

/** A position over numbers: only the squares that the player could ever reach, and only the boxes that could ever move. */
export interface Yard {
  readonly size: number;
  /** The square beside each, at `square * 4 + way`. */
  readonly beside: Int32Array;
  /** The ways that the player may go. */
  readonly ways: readonly Way[];
  readonly player: Square;
  /** Both in rising order. */
  readonly boxes: readonly Square[];
  readonly goals: readonly Square[];
}

const BYTES_A_SQUARE = 100;

/** Null if a box that is off its goal, or a goal with no box, is out of play. */
export function yardOf({ rows, player, loose }: World, actions: readonly string[], budget: Budget): Yard | null {
  const width = widthOf(rows);
  budget.claim(width * rows.length * BYTES_A_SQUARE);
  budget.spend(width * rows.length);
  const frozen = frozenBoxes(rows);
  const numbers = new Int32Array(width * rows.length).fill(WALL);
  const cells: Cell[] = [];
  function squareAt(cell: Cell): Square {
    if (isWall(tileAt(rows, cell)) || frozen.has(cell)) return WALL;
    const index = cell.y * width + cell.x;
    if (numbers[index] === WALL) numbers[index] = cells.push(cell) - 1;
    return numbers[index]!;
  }
  const beside: Square[] = [];
  for (let square = squareAt(player); square < cells.length; square++) {
    budget.spend(HEADINGS.length);
    for (const heading of HEADINGS) beside.push(squareAt(neighbour(cells[square]!, heading)));
  }
  const squaresWith = (has: (tile: string) => boolean): Square[] =>
    [...cells.keys()].filter((square) => has(tileAt(rows, cells[square]!)));
  const inPlay = (tile: string): number =>
    cellsWith(rows, tile).filter(({ x, y }) => numbers[y * width + x] !== WALL).length;
  if (inPlay('$') < loose || inPlay('.') < loose) return null;
  return {
    size: cells.length,
    beside: Int32Array.from(beside),
    ways: [...HEADINGS.keys()].filter((way) => actions.includes(HEADINGS[way]!)),
    player: 0,
    boxes: squaresWith(isBox),
    goals: squaresWith(isGoal),
  };
}
