import type { Game } from '../engine/game.ts';
import type { Program } from '../language/program.ts';
import type { Expression, Statement, Tree } from '../language/tree.ts';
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
  fewestActions?(world: World, actions: readonly string[], budget: Budget): Solution<ActionPath>;
  /** With these the game gets the search for fewest blocks. `actions` are those on offer. */
  fastRules?(world: World, actions: readonly string[], budget: Budget): FastRules;
  /**
   * Runs of `actions` that a smallest program never needs, since fewer of them, or as many others, do the same.
   * Where three of one action hold such a run, a `repeat` of that action alone is taken to be needless too.
   */
  needlessRuns?(actions: readonly string[]): readonly ActionPath[];
  /** In place of the others, for a game whose actions take too many different arguments to try them all. */
  readonly guide?: Guide<World>;
}

export const guideOf = (game: GameWithSolver): Guide | undefined => game.solver?.guide;

/** What a value is for: a loop's count, an action's angle, another of its numbers, or something that cannot be told. */
export type Slot = 'count' | 'angle' | 'number' | 'any';

/** What a game can tell from its goal about what to do next. All that it suggests is run before it is believed. */
export interface Guide<World = unknown> {
  /** The program that a board's goal was made with, if it was. */
  programOf(board: unknown): Program | undefined;
  /** How many parts the goal has. Tries are allowed and charged by it. */
  sizeOf(world: World): number;
  /** Whether nothing that is done from here can win. It is asked after every action. */
  isAstray(world: World): boolean;
  /** How much of the goal was left when the run went astray or stopped. A difference of less than 1 means nothing. */
  remaining(world: World): number;
  /** Those of `actions` that take arguments, with the arguments that are worth trying from here. */
  actionsAt(world: World, actions: readonly string[]): Statement[];
  /** What is worth trying in place of a number, a text or a colour, in the program whose run ended in `world`. */
  valuesFor(world: World, old: Expression, slot: Slot): Expression[];
  /** Lists of `actions` that should win from here, the plainest first. */
  routesFrom(world: World, actions: readonly string[], budget: Budget): Iterable<Tree>;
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
