import { InputError } from '../../core/input/input-error.ts';
import { Budget } from '../../core/solver/budget.ts';
import { puzzleOf } from '../../games/registry/all.ts';
import { JOBS, type Reply, type SolverRequest } from './jobs.ts';

/** An old tablet closes a page that takes much more. */
const MEMORY_MB = 200;

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data: { job, level, input, lang, bounds } }: MessageEvent<SolverRequest>) => {
  const budget = new Budget({ memoryMb: MEMORY_MB, ...bounds, onProgress: (progress) => reply({ progress }) });
  try {
    reply({ output: JOBS[job]({ puzzle: puzzleOf(level), budget, lang }, input as never) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reply({ refusal: error.phrase(lang) });
  }
});
