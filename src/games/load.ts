import type { Game } from '../engine/game.ts';
import { gameIdOf, readLevel, type Puzzle } from '../engine/level.ts';
import { GAME_IDS } from './catalog.ts';

/** Fetches a game's rules. The browser uses this, so that a game loads only when it is opened. */
export async function loadGame(id: string): Promise<Game> {
  return ((await import(`./${id}/game.ts`)) as { game: Game }).game;
}

/** Checks a level document, loading its game first. */
export async function loadPuzzle(document: unknown): Promise<Puzzle> {
  const game = await loadGame(gameIdOf(document, GAME_IDS));
  return { game, level: readLevel(document, game) };
}
