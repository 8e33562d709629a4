import { gameIdOf, readLevel, type Puzzle } from '../../core/engine/level.ts';
import { GAME_IDS } from './ids.ts';
import { loadGame } from './load-parts.ts';

/** Checks a level document, loading its game first. */
export async function loadPuzzle(document: unknown): Promise<Puzzle> {
  const game = await loadGame(gameIdOf(document, GAME_IDS));
  return { game, level: readLevel(document, game) };
}
