import { InputError } from '../../core/input/input-error.ts';
import type { SearchProgress } from '../../core/solver/budget.ts';
import type { SolverJob, OutputOf, Reply, SolverRequest } from './jobs.ts';
// Inline, because a worker named by its URL cannot come from another origin.
import SolverWorker from './worker.ts?worker&inline';

interface Options {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SearchProgress) => void;
}

/**
 * Does one job off the page's thread. It rejects with the signal's reason if cancelled, and with an `InputError` for a
 * bad level. Each job has a worker of its own, so that cancelling is immediate and gives all its memory back.
 * This module holds every game's rules: load it with `import()`, when it is first needed.
 */
export async function askSolver<J extends SolverJob>(
  request: SolverRequest<J>,
  { signal, onProgress }: Options = {},
): Promise<OutputOf<J>> {
  signal?.throwIfAborted();
  const worker = new SolverWorker();
  const over = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const untilOver = { signal: over.signal };
      const hear = ({ data }: MessageEvent<Reply<J>>): void => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('output' in data) resolve(data.output);
        else reject(new InputError(() => data.refusal));
      };
      // A worker that the page's policy forbids fails with no message.
      const fail = ({ message }: ErrorEvent): void => reject(new Error(message ?? 'The solver could not start.'));
      signal?.addEventListener('abort', () => reject(signal.reason), untilOver);
      worker.addEventListener('message', hear, untilOver);
      worker.addEventListener('error', fail, untilOver);
      worker.postMessage(request);
    });
  } finally {
    over.abort();
    worker.terminate();
  }
}
