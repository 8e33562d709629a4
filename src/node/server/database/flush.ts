import { open } from 'node:fs/promises';
import { sql } from 'kysely';
import { coalesced } from './coalesce.ts';
import type { Db } from './tables.ts';

/** Resolves once all that was committed before the call is on the disk. */
export type Flush = () => Promise<void>;

/**
 * SQLite would wait for the disk at each commit, on the thread that answers everyone. From now on it does not: whoever
 * needs a commit to outlive a power cut waits for the flush, which runs on another thread and serves many at once.
 */
export async function flushApart(db: Db, file: string): Promise<Flush> {
  // SQLite locks other files than its log, so closing this one drops no lock.
  async function flushLog(): Promise<void> {
    const log = await open(`${file}-wal`, 'r+');
    await log.datasync().finally(() => log.close());
  }
  await sql`pragma synchronous = normal`.execute(db);
  return coalesced(flushLog);
}
