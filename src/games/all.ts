import type { Game } from '../engine/game.ts';
import { gameIdOf, readLevel, type Puzzle } from '../engine/level.ts';
import { GAME_IDS } from './catalog.ts';

const rules = import.meta.glob<Game>('./*/game.ts', { eager: true, import: 'game' });

/** Every game at once, for the engine, whose functions are synchronous. A pupil's page never imports this. */
export const GAMES: readonly Game[] = GAME_IDS.map((id) => rules[`./${id}/game.ts`]!);

/** Checks a level document, and finds its game. */
export function puzzleOf(document: unknown): Puzzle {
  const game = GAMES[GAME_IDS.indexOf(gameIdOf(document, GAME_IDS))]!;
  return { game, level: readLevel(document, game) };
}
