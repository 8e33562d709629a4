import type { Puzzle } from '../../engine/level.ts';
import { rejectionOf, runTree } from '../../engine/run.ts';
import { InputError } from '../../input/input-error.ts';
import { readProgram } from '../../language/read-program.ts';
import type { Tree } from '../../language/tree.ts';
import { writeProgram } from '../../language/write-program.ts';
import { Budget } from '../budget.ts';
import { guideOf, type PackedState } from '../contract.ts';
import { FastRunner } from '../fast-runner.ts';
import { GuidedTester } from './guided-tester.ts';
import type { Allowance } from './plan.ts';
import { StepCache } from './step-cache.ts';

/** A try that goes on for longer than this under the real rules is taken to have lost. */
const MOST_MOMENTS = { turns: 4000, ticks: 8000, foretold: 1_000_000 };
/** A unit of work is one short program tried on the fast model. */
const MOMENTS_A_UNIT = 2;
const STEPS_A_UNIT = 150;
const BLOCKS_A_UNIT = 20;
const UNITS_TO_COMPILE = 5;
/** A tick costs far more than a turn, but is paid for only once in a search. */
const UNITS_A_NEW_TICK = 4;

/** Tries programs on one puzzle, and charges each try to an allowance. */
export class CandidateTester {
  readonly fast: FastRunner | null;
  readonly guided: GuidedTester | null;
  /** Filling the model is not charged for, so a try costs the same whatever was tried before it. */
  private readonly runs = new Budget({});
  /** One for each search, so that what a search can afford does not depend on the searches before it. */
  private readonly caches = new WeakMap<Allowance, StepCache>();

  constructor(readonly puzzle: Puzzle) {
    this.fast = FastRunner.of(puzzle, new Budget({ memoryMb: Infinity }), this.runs);
    const guide = guideOf(puzzle.game);
    this.guided = guide ? new GuidedTester(puzzle, guide) : null;
  }

  /** Whether the language takes it: its calls have functions, and it is not too long or too deep. */
  isValid(program: Tree): boolean {
    try {
      readProgram(writeProgram(program), this.puzzle.game);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** Where the program ends on each board of the fast model, if it can be run there. */
  ends(program: Tree, allowance: Allowance, starts?: readonly PackedState[]): PackedState[] | undefined {
    const before = this.runs.spent;
    const ends = this.fast?.ends(program, starts);
    allowance.left -= 1 + Math.floor((this.runs.spent - before) / STEPS_A_UNIT + program.length / BLOCKS_A_UNIT);
    return ends;
  }

  /** Whether it wins under the real rules, and soon enough. The fast model, if there is one, turns losers away first. */
  wins(program: Tree, allowance: Allowance): boolean {
    const { puzzle, fast } = this;
    const foretold = this.ends(program, allowance)?.every((state) => fast!.model.isWon(state));
    if (foretold === false || rejectionOf(puzzle, program) || !this.isValid(program)) return false;
    if (this.guided) return this.guided.failureOf(program, allowance) === null;
    if (puzzle.game.clock === 'ticks') return this.winsInTicks(program, allowance);
    return winsWithin(puzzle, program, MOST_MOMENTS[foretold ? 'foretold' : 'turns'], allowance);
  }

  private winsInTicks(program: Tree, allowance: Allowance): boolean {
    if (!this.caches.has(allowance)) this.caches.set(allowance, new StepCache(this.puzzle));
    const cache = this.caches.get(allowance)!;
    const before = cache.misses;
    const isWon = winsWithin(cache.puzzle, program, MOST_MOMENTS.ticks, allowance);
    allowance.left -= (cache.misses - before) * UNITS_A_NEW_TICK;
    return isWon;
  }
}

function winsWithin(puzzle: Puzzle, program: Tree, most: number, allowance: Allowance): boolean {
  for (const { last, steps } of runTree(puzzle, program, most)) {
    allowance.left -= UNITS_TO_COMPILE + Math.floor(steps / MOMENTS_A_UNIT);
    if (last.ending?.outcome !== 'win') return false;
  }
  return true;
}
