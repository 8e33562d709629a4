import type { Script } from './game.ts';
import type { Puzzle } from './level.ts';
import type { Seed } from './random.ts';

/** What makes one run of a program differ from another. With none, a run is the one that is marked. */
export interface RunSetup {
  /** In place of the level's. */
  readonly seed?: Seed;
  /** What a person has typed for `input`, in order. A board that scripts its input does not read them. */
  readonly answers?: readonly string[];
}

/** All that a machine starts with besides its code and its world. */
export type BoardSetup = RunSetup & Script;

export const setupOf = ({ level, game }: Puzzle, board: unknown, { seed, answers }: RunSetup = {}): BoardSetup => ({
  seed: seed ?? level.seed,
  answers,
  ...game.script?.(board),
});
