import { cellsWith, withCharacter, type Cell } from '../../core/engine/grid.ts';
import { isGoal, PLAYERS, tileAt, type Rows } from './tiles.ts';

/** A position. It holds no count of moves, so that walking in a circle comes back to an equal world. */
export interface World {
  readonly player: Cell;
  /** The board without the player. */
  readonly rows: Rows;
  /** How many boxes are not on a goal. */
  readonly loose: number;
}

/** `rows` with a square changed to one of two tiles: the second if that square is a goal. */
export const withTile = (rows: Rows, cell: Cell, tiles: ' .' | '$*' | '@+'): string[] =>
  withCharacter(rows, cell, tiles[Number(isGoal(tileAt(rows, cell)))]!);

export function start(board: Rows): World {
  const player = cellsWith(board, PLAYERS)[0]!;
  return { player, rows: withTile(board, player, ' .'), loose: cellsWith(board, '$').length };
}

export const rowsOf = ({ rows, player }: World): string[] => withTile(rows, player, PLAYERS);
