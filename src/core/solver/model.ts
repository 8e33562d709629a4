import type { Puzzle } from '../engine/level.ts';
import { startingWorlds } from '../engine/run.ts';
import { STEPS_A_STATE, type Budget } from './budget.ts';
import { LOST, WON, solverOf, type FastRules, type PackedState } from './contract.ts';
import { actionsOnOffer } from './fewest-actions.ts';

/** Which of the game's conditions hold in a state: a bit for each, in the order of `Model.conditions`. */
export type ConditionBits = number;

const UNTRIED = -3;
const BYTES_A_STATE = 200;

/** The fast rules of every board of a puzzle, or null if its game has none. */
export function fastRulesOf(puzzle: Puzzle, budget: Budget): FastRules[] | null {
  const solver = solverOf(puzzle.game);
  if (!solver?.fastRules) return null;
  return startingWorlds(puzzle).map((world) => solver.fastRules!(world, actionsOnOffer(puzzle), budget));
}

/**
 * A puzzle's boards as tables that fill as they are used, so that an action or a condition is one look-up.
 * Its states are numbered from 0 across all the boards. One from which nothing can win is `LOST` at once.
 */
export class Model {
  readonly actions: readonly string[];
  readonly conditions: readonly string[];
  readonly goal: ConditionBits;
  readonly starts: readonly PackedState[];
  private successors = new Int32Array(0);
  private readonly width: number;
  private readonly sights: ConditionBits[] = [];
  private readonly origins: { readonly board: number; readonly state: PackedState }[] = [];
  private readonly numbers: Map<PackedState, PackedState>[];

  constructor(
    puzzle: Puzzle,
    private readonly boards: readonly FastRules[],
    private readonly budget: Budget,
  ) {
    this.actions = actionsOnOffer(puzzle);
    this.width = this.actions.length;
    this.conditions = Object.keys(puzzle.game.conditions);
    this.goal = this.bitOf(puzzle.game.goal);
    this.numbers = boards.map(() => new Map());
    this.starts = boards.map(({ start }, board) => this.numberOf(board, start));
  }

  /** How many states have been met so far. */
  get size(): number {
    return this.sights.length;
  }

  bitOf(condition: string): ConditionBits {
    return 1 << this.conditions.indexOf(condition);
  }

  /** `action` is an index into `actions`. */
  act(state: PackedState, action: number): PackedState {
    const known = this.successors[state * this.width + action]!;
    return known === UNTRIED ? this.learn(state, action) : known;
  }

  sight(state: PackedState): ConditionBits {
    return this.sights[state]!;
  }

  /** Whether a program that stops here has won. */
  isWon(state: PackedState): boolean {
    return state < 0 ? state === WON : (this.sights[state]! & this.goal) !== 0;
  }

  /** At least this many more actions are needed. */
  distance(state: PackedState): number {
    if (state < 0) return state === WON ? 0 : Infinity;
    const origin = this.origins[state]!;
    return this.boards[origin.board]!.distance(origin.state);
  }

  private learn(from: PackedState, action: number): PackedState {
    const { board, state } = this.origins[from]!;
    const next = this.numberOf(board, this.boards[board]!.act(state, this.actions[action]!));
    this.successors[from * this.width + action] = next;
    return next;
  }

  private numberOf(board: number, state: PackedState): PackedState {
    if (state < 0) return state;
    const rules = this.boards[board]!;
    this.budget.spend(STEPS_A_STATE);
    const known = this.numbers[board]!.get(state);
    if (known !== undefined) return known;
    if (rules.distance(state) === Infinity) return LOST;
    this.budget.spend(3 * STEPS_A_STATE);
    this.budget.claim(BYTES_A_STATE);
    if (this.size * this.width >= this.successors.length) this.grow();
    this.numbers[board]!.set(state, this.size);
    this.origins.push({ board, state });
    const sight = this.conditions.reduce((bits, name, bit) => bits | (Number(rules.holds(state, name)) << bit), 0);
    return this.sights.push(sight) - 1;
  }

  private grow(): void {
    const larger = new Int32Array(2 * (this.size + 128) * this.width).fill(UNTRIED);
    larger.set(this.successors);
    this.successors = larger;
  }
}
