import type { Puzzle } from '../../engine/level.ts';
import type { Moment } from '../../engine/moment.ts';
import { rejectionOf, runTree, startingWorlds, tracesOfTree } from '../../engine/run.ts';
import type { Trace } from '../../engine/trace.ts';
import type { Tree } from '../../language/tree.ts';
import type { Guide } from '../contract.ts';
import type { Allowance } from './plan.ts';

const ASTRAY = { outcome: 'miss', reason: 'astray' } as const;
/** A try may take this many steps, and this many more for each part of the goal. */
const MOMENTS = { least: 4000, aPart: 15 };
const UNITS = { aTry: 20, aBlock: 1, aMoment: 0.2, aPart: 0.3 };
/** Measuring what is left goes through the goal more slowly than judging does. */
const READINGS_TO_MEASURE = 3;

/** How far a run got. */
export interface Progress {
  readonly isWon: boolean;
  /** Whether it went past winning, crashed or did not end. If not, more blocks could finish it. */
  readonly isAstray: boolean;
  readonly remaining: number;
  readonly actions: number;
}

/** Tries programs in a game with a guide. Each run stops as soon as it goes astray, so most tries on a large goal are short. */
export class GuidedTester {
  private readonly strict: Puzzle;
  private readonly parts: number;
  private readonly most: number;

  constructor(
    puzzle: Puzzle,
    readonly guide: Guide,
  ) {
    const { game } = puzzle;
    const outcome = (world: unknown): Moment['ending'] =>
      game.outcome(world) ?? (guide.isAstray(world) ? ASTRAY : null);
    this.strict = { ...puzzle, game: { ...game, outcome } };
    this.parts = Math.max(...startingWorlds(puzzle).map((world) => guide.sizeOf(world)));
    this.most = MOMENTS.least + MOMENTS.aPart * this.parts;
  }

  /** The last moment on the first board that is not won, or null if all are. */
  failureOf(program: Tree, allowance: Allowance): Moment | null {
    for (const last of this.ends(program, allowance)) if (last.ending?.outcome !== 'win') return last;
    return null;
  }

  /** Over all the boards. Null for a program that the level will not run. */
  progressOf(program: Tree, allowance: Allowance): Progress | null {
    if (rejectionOf(this.strict, program)) return null;
    const ends = [...this.ends(program, allowance)];
    this.payForReading(allowance, READINGS_TO_MEASURE * ends.length);
    return {
      isWon: ends.every(({ ending }) => ending?.outcome === 'win'),
      isAstray: !ends.every(isFinished),
      remaining: ends.reduce((sum, { world }) => sum + this.guide.remaining(world), 0),
      actions: ends.reduce((sum, { actions }) => sum + actions, 0),
    };
  }

  /** A trace for each board, which ends where the run goes astray. */
  tracesOf(program: Tree): Trace[] {
    return tracesOfTree(this.strict, program).map((trace) => trace.extend(this.most));
  }

  /** Charges for going through the whole goal. */
  payForReading(allowance: Allowance, times = 1): void {
    allowance.left -= times * Math.ceil(this.parts * UNITS.aPart);
  }

  private *ends(program: Tree, allowance: Allowance): Generator<Moment> {
    allowance.left -= UNITS.aTry + program.length * UNITS.aBlock;
    for (const { last, steps } of runTree(this.strict, program, this.most)) {
      allowance.left -= Math.ceil(steps * UNITS.aMoment);
      if (isFinished(last)) this.payForReading(allowance);
      yield last;
    }
  }
}

const isFinished = ({ ending }: Moment): boolean =>
  ending?.outcome === 'win' || (ending?.outcome === 'miss' && ending.reason !== ASTRAY.reason);
