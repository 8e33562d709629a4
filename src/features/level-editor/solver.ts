import { STEPS_A_CHECK } from '../../core/solver/check/check-level.ts';
import type { EditingHost } from './editing.ts';

/** A pause before the search, so that a run of quick edits starts one worker and not ten. */
const PAUSE_MS = 250;

/** The solver in its worker, with the budget of `turtle-lab check`, so that the two agree on every machine. */
export const solverIn =
  (lang: string): EditingHost['solver'] =>
  (signal, onProgress) =>
  async (job, level, input) => {
    const pause = new Promise((later) => setTimeout(later, PAUSE_MS));
    const [{ askSolver }] = await Promise.all([import('../../data/solver-worker/client.ts'), pause]);
    return askSolver({ job, level, input, lang, bounds: { steps: STEPS_A_CHECK } }, { signal, onProgress });
  };
