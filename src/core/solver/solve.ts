import * as v from 'valibot';
import type { Puzzle } from '../engine/level.ts';
import { within } from '../input/input-error.ts';
import { checked, oneOf } from '../input/json.ts';
import type { Budget } from './budget.ts';
import type { Solution } from './contract.ts';
import { fewestActions } from './fewest-actions.ts';
import { fewestBlocks } from './fewest-blocks.ts';

export const MEASURES = ['actions', 'blocks'] as const;
export type Measure = (typeof MEASURES)[number];

export const DEFAULT_TIME_LIMIT_MS = 10_000;

export interface SolveOptions {
  readonly fewest: Measure;
  /** 10 seconds unless given. */
  readonly timeLimitMs?: number;
}

const OPTIONS = v.object({
  fewest: oneOf(MEASURES),
  timeLimitMs: v.optional(v.pipe(v.number(), v.minValue(0)), DEFAULT_TIME_LIMIT_MS),
});

export const readSolveOptions = (options: unknown): Required<SolveOptions> =>
  within('options', () => checked(OPTIONS, options ?? {}));

export const solvePuzzle = (puzzle: Puzzle, fewest: Measure, budget: Budget): Solution =>
  fewest === 'actions' ? fewestActions(puzzle, budget) : fewestBlocks(puzzle, budget);
