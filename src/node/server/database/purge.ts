// Deleting a row does not wipe it from SQLite's files. The log keeps old pages, and even with `secure_delete` a page
// keeps copies of rows that were once moved out of it. Only writing the file afresh and emptying the log leaves nothing.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { randomId } from '../../../data/progress/records.ts';
import { sqliteFileIn, type Location } from './open.ts';
import type { Db } from './tables.ts';

const RETRY_EVERY_MS = 200;

/** Call it in the transaction that erases someone. The note stays until a purge has finished, whatever stops first. */
export async function requestPurge(db: Db): Promise<void> {
  await db.insertInto('erasures').values({ id: randomId() }).execute();
}

/** Wipes from the files what has been erased, if anything has. PostgreSQL's files are beyond our reach. */
export async function purge(db: Db, { url, folder }: Location, signal: AbortSignal): Promise<void> {
  const notes = await db.selectFrom('erasures').select('id').execute();
  if (!notes.length) return;
  if (!url) {
    await (await import('./sqlite.ts')).vacuum(sqliteFileIn(folder));
    // A reader, such as a backup, holds on to the log until it is done.
    while (!(await emptyLog(db))) await sleep(RETRY_EVERY_MS, null, { signal });
  }
  for (const { id } of notes) await db.deleteFrom('erasures').where('id', '=', id).execute();
}

async function emptyLog(db: Db): Promise<boolean> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return !rows[0]!.busy;
}
