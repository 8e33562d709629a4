import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { MarkingJob, MarkingResult } from './worker.ts';

const MEMORY = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 8 };

/** One worker thread and its queue. The thread starts with the first job, and again after a job has ended it. */
export class WorkerQueue {
  private worker: Worker | null = null;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly script: URL,
    private readonly stopping: AbortSignal,
  ) {}

  run(job: MarkingJob): Promise<MarkingResult> {
    const verdict = this.last.then(() => this.runNow(job));
    this.last = verdict.catch(() => {});
    return verdict;
  }

  async close(): Promise<void> {
    await this.last;
    await this.worker?.terminate();
  }

  private async runNow(job: MarkingJob): Promise<MarkingResult> {
    this.stopping.throwIfAborted();
    this.worker ??= new Worker(this.script, { resourceLimits: MEMORY }).on('error', () => (this.worker = null));
    this.worker.postMessage(job);
    const [verdict] = (await once(this.worker, 'message')) as [MarkingResult];
    return verdict;
  }
}
