import type { Game } from '../engine/game.ts';
import type { Program } from '../language/program.ts';
import type { Budget } from './budget.ts';

/** `optimal` is proved least, `found` wins but is not proved least, and `unsolvable` is proved too. */
export type Solution<Answer extends Program = Program> =
  | { readonly status: 'optimal' | 'found'; readonly program: Answer }
  | { readonly status: 'unsolvable' | 'unknown'; readonly program?: undefined };

/** Actions, one after another. */
export type ActionPath = readonly string[];

/** A game as `games/registry/all.ts` gives it. A page loads the rules alone, and leaves solving to a worker. */
export interface GameWithSolver extends Game {
  readonly solver?: GameSolver;
}

export const solverOf = (game: GameWithSolver): GameSolver | undefined => game.solver;

/** What `src/games/<id>/solver.ts` exports as `solver`. A game need not have one. */
export interface GameSolver<World = unknown> {
  /**
   * The shortest route from `world` to a win, by `actions` alone. The caller holds the route against the real rules,
   * and says `unknown` if the budget runs out: catch that with `budget.attempt` only to give a route as `found`.
   */
  fewestActions(world: World, actions: readonly string[], budget: Budget): Solution<ActionPath>;
  /** With these the game gets the search for fewest blocks. `actions` are those on offer. */
  fastRules?(world: World, actions: readonly string[], budget: Budget): FastRules;
  /**
   * Runs of `actions` that a smallest program never needs, since fewer of them, or as many others, do the same.
   * Where three of one action hold such a run, a `repeat` of that action alone is taken to be needless too.
   */
  needlessRuns?(actions: readonly string[]): readonly ActionPath[];
}

/** One board's whole state as a whole number, 0 or more, or one of the two endings below. */
export type PackedState = number;

/** The run is over and has not won. */
export const LOST = -1;
/** The run is over and has won, whatever blocks were still to come. */
export const WON = -2;

/** A game's rules on one board, over numbers. Property tests hold them against the real rules. */
export interface FastRules {
  readonly start: PackedState;
  act(state: PackedState, action: string): PackedState;
  /** The game's `goal` must hold just where a program that stops has won. */
  holds(state: PackedState, condition: string): boolean;
  /**
   * At least this many actions are needed to win, and one action lowers it by one at most.
   * It is 0 just where the goal holds, and may be Infinity where no actions will win.
   */
  distance(state: PackedState): number;
}
