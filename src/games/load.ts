import { gameIdOf, readLevel, type Puzzle } from '../engine/level.ts';
import { GAME_IDS } from './catalog.ts';
import { loadGame } from './load-game.ts';

/** Checks a level document, loading its game first. */
export async function loadPuzzle(document: unknown): Promise<Puzzle> {
  const game = await loadGame(gameIdOf(document, GAME_IDS));
  return { game, level: readLevel(document, game) };
}
