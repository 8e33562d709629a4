import { wrap, type Remote } from 'comlink';
import type { makePicture, Pictured, PictureJob } from './worker.ts';

/** A worker that has had no job for this long gives its memory back. */
const IDLE_MS = 20_000;
/** Characters of pictures that are remembered, so that a wall, a table and a dialog run each project once. */
const MOST_REMEMBERED = 15_000_000;

interface Thread {
  readonly worker: Worker;
  /** It is kept, since a worker stops listening once its last proxy has been collected. */
  readonly make: Remote<typeof makePicture>;
}

/** It holds every game's rules, so it is fetched only when a picture is wanted. */
async function startThread(): Promise<Thread> {
  // Inline, because a worker named by its URL cannot come from another origin.
  const worker = new (await import('./worker.ts?worker&inline')).default();
  return { worker, make: wrap(worker) };
}

/** One worker, which does one job at a time, in the order that they came. */
export class PictureQueue {
  private thread: Thread | null = null;
  private turn: Promise<unknown> = Promise.resolve();
  /** By job, oldest first. */
  private readonly done = new Map<string, Pictured>();
  private idling?: ReturnType<typeof setTimeout>;

  /** With `interrupts`, a job whose signal aborts is stopped even once it has begun, at the cost of a new worker. */
  constructor(private readonly interrupts: boolean) {}

  async run(job: PictureJob, signal?: AbortSignal): Promise<Pictured> {
    const key = JSON.stringify(job);
    if (this.done.has(key)) return this.done.get(key)!;
    // The same job may be ahead of it.
    const running = this.turn.then(
      async () => this.done.get(key) ?? this.remember(key, await this.perform(job, signal)),
    );
    this.turn = running.catch(() => undefined);
    return running;
  }

  private remember(key: string, pictured: Pictured): Pictured {
    this.done.set(key, pictured);
    let size = [...this.done].reduce((sum, [job, { picture }]) => sum + job.length + picture.length, 0);
    for (const [job, { picture }] of this.done) {
      if (size <= MOST_REMEMBERED) break;
      size -= job.length + picture.length;
      this.done.delete(job);
    }
    return pictured;
  }

  private async perform(job: PictureJob, signal?: AbortSignal): Promise<Pictured> {
    clearTimeout(this.idling);
    const over = new AbortController();
    try {
      signal?.throwIfAborted();
      const { worker, make } = (this.thread ??= await startThread());
      signal?.throwIfAborted();
      return await new Promise((resolve, reject) => {
        const giveUp = (why: unknown): void => (this.stop(), reject(why));
        if (this.interrupts) signal?.addEventListener('abort', () => giveUp(signal.reason), { signal: over.signal });
        // A worker that the page's policy forbids fails with no message.
        worker.onerror = ({ message }) => giveUp(new Error(message ?? 'worker-src'));
        make(job).then(resolve, reject);
      });
    } finally {
      over.abort();
      this.idling = setTimeout(() => this.stop(), IDLE_MS);
    }
  }

  private stop(): void {
    this.thread?.worker.terminate();
    this.thread = null;
  }
}
