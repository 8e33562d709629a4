import type { Answer, Level, Puzzle } from '../engine/level.ts';
import type { Order } from '../practice/generator.ts';
import { practiceLevel } from '../practice/prove.ts';
import type { BudgetLimits, Budget, SearchProgress } from '../solver/budget.ts';
import { checkLevel } from '../solver/check/check-level.ts';
import { advise } from '../solver/hints/advice.ts';
import { solvePuzzle, type Measure } from '../solver/solve.ts';

interface Setting {
  readonly puzzle: Puzzle;
  readonly budget: Budget;
  readonly lang: string;
}

/** What the worker can do. Input and output cross between threads, so they are plain JSON: no `Phrase`. */
export const JOBS = {
  solve: ({ puzzle, budget }: Setting, fewest: Measure) => solvePuzzle(puzzle, fewest, budget),
  hint: ({ puzzle, lang }: Setting, answer: Answer) => advise(puzzle, answer, lang),
  practice: ({ puzzle, lang }: Setting, order: Order) => practiceLevel(puzzle.game, order, lang),
  check: ({ puzzle, budget, lang }: Setting, _: null) =>
    checkLevel(puzzle, budget).map((finding) => ({ ...finding, message: finding.message(lang) })),
};

export type Job = keyof typeof JOBS;
export type OutputOf<J extends Job> = ReturnType<(typeof JOBS)[J]>;

export interface Request<J extends Job = Job> {
  readonly job: J;
  readonly level: Level;
  readonly input: Parameters<(typeof JOBS)[J]>[1];
  readonly lang: string;
  readonly bounds: Omit<BudgetLimits, 'onProgress'>;
}

export type Reply<J extends Job = Job> =
  { readonly progress: SearchProgress } | { readonly output: OutputOf<J> } | { readonly refusal: string };
