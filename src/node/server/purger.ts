import { setTimeout as sleep } from 'node:timers/promises';
import { coalesced } from './database/coalesce.ts';
import type { Location } from './database/open.ts';
import { purge } from './database/purge.ts';
import type { Db } from './database/tables.ts';
import { logFault } from './log.ts';

const LOOK_EVERY_MS = 60_000;
/** Well within the time that a page waits for an answer. */
const LONGEST_WAIT_MS = 8000;

/** A running server's purges: after each erasure, and now and then for one that a crash or a fault has left undone. */
export class Purger {
  private readonly purge: () => Promise<void>;
  private looking?: ReturnType<typeof setInterval>;

  constructor(db: Db, location: Location, stopping: AbortSignal) {
    this.purge = coalesced(async () => {
      if (stopping.aborted) return;
      await purge(db, location, stopping).catch((error: unknown) => stopping.aborted || logFault('purging', error));
    });
  }

  start(): void {
    this.looking = setInterval(this.purge, LOOK_EVERY_MS);
    void this.purge();
  }

  /** Call it after the commit. It never fails, and a long purge goes on after it has returned. */
  afterErasure(): Promise<void> {
    return Promise.race([this.purge(), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  }

  /** Call it once `stopping` has aborted. It waits for a purge that is under way. */
  close(): Promise<void> {
    clearInterval(this.looking);
    return this.purge();
  }
}
