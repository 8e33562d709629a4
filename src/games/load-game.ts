import type { Game } from '../engine/game.ts';

/** Fetches a game's rules. The browser uses this, so that a game loads only when it is opened. */
export async function loadGame(id: string): Promise<Game> {
  return ((await import(`./${id}/game.ts`)) as { game: Game }).game;
}
