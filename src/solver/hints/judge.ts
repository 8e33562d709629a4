import { offerOf, type Puzzle } from '../../engine/level.ts';
import { runPuzzle, tracesOf } from '../../engine/run.ts';
import { InputError } from '../../input/input-error.ts';
import { findRejection } from '../../language/offer.ts';
import type { Program } from '../../language/program.ts';
import { readProgram } from '../../language/read-program.ts';
import { Budget } from '../budget.ts';
import { FastRunner } from '../fast-runner.ts';
import type { Allowance } from './plan.ts';

/** A try that goes on for longer than this under the real rules is taken to have lost. */
const MOST_MOMENTS = { turns: 2000, ticks: 8000 };
/** A unit of work is one short program tried on the fast model. */
const MOMENTS_A_UNIT = 2;
const ACTIONS_A_UNIT = 30;
const TRIES_A_VERDICT = 40;
const BLOCKS_A_UNIT = 20;

/** Tries programs on one puzzle. What a try costs depends on the puzzle and the program alone. */
export class Judge {
  readonly fast: FastRunner | null;
  /** The work of one try on the fast model. */
  readonly weight: number;

  constructor(readonly puzzle: Puzzle) {
    const fast = (this.fast = FastRunner.of(puzzle, new Budget({ memoryMb: Infinity })));
    const actions = fast?.model.starts.map((start) => fast.model.distance(start)).filter(Number.isFinite) ?? [];
    this.weight = 1 + actions.reduce((sum, count) => sum + count, 0) / ACTIONS_A_UNIT;
  }

  /** Whether the language takes it: its calls have functions, and it is not too long or too deep. */
  isValid(program: Program): boolean {
    try {
      readProgram(program, this.puzzle.game);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** The real verdict. */
  confirms(program: Program): boolean {
    return this.isValid(program) && runPuzzle(this.puzzle, program).outcome === 'win';
  }

  /** A quick verdict, confirmed if it is a win. */
  wins(program: Program, allowance: Allowance): boolean {
    allowance.left -= this.weight + program.length / BLOCKS_A_UNIT;
    const quick = this.fast?.wins(program);
    if (quick === false || findRejection(program, offerOf(this.puzzle), this.puzzle.game.goal)) return false;
    if (!(quick ?? this.winsSoon(program, allowance))) return false;
    allowance.left -= this.weight * TRIES_A_VERDICT;
    return this.confirms(program);
  }

  private winsSoon(program: Program, allowance: Allowance): boolean {
    if (!this.isValid(program)) return false;
    return tracesOf(this.puzzle, program).every((trace) => {
      trace.extend(MOST_MOMENTS[this.puzzle.game.clock]);
      allowance.left -= 3 + trace.lastIndex / MOMENTS_A_UNIT;
      return trace.last.ending?.outcome === 'win';
    });
  }
}
