import type { Game } from '../../core/engine/game.ts';
import { neighbour, type Cell, type Heading } from '../../core/engine/grid.ts';
import { joined, type Phrase } from '../../core/text/catalogue.ts';
import { texts } from '../../ui/text/texts.ts';

const ARROWS: Readonly<Record<string, Heading>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

export interface Look {
  readonly at: Cell;
  readonly words: Phrase;
}

/** Where a key takes someone who is exploring a board square by square, and what they find. Null for any other key. */
export function explore(game: Game, world: unknown, from: Cell | null, key: string): Look | null {
  const [squares, rows, heading] = [game.squares, game.rows?.(world), ARROWS[key]];
  if (!squares || !rows || !(heading || key === 'Home')) return null;
  const start = (heading && from) ?? squares.heroAt(world);
  const wanted = heading ? neighbour(start, heading) : start;
  const isOnBoard = rows[wanted.y]?.[wanted.x] !== undefined;
  const at = isOnBoard ? wanted : start;
  const found = texts('squareHolds', { row: at.y + 1, column: at.x + 1, contents: squares.contents(world, at) });
  return { at, words: isOnBoard ? found : joined([texts('boardEdge'), found]) };
}
