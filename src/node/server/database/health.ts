import { randomBytes } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { API_LIMITS } from '../../../data/api/terms.ts';
import { randomId } from '../../../data/progress/records.ts';
import { decline } from '../problem.ts';
import { texts } from '../texts.ts';
import { coalesced } from './coalesce.ts';
import type { Flush } from './flush.ts';
import type { Location } from './open.ts';
import type { Db } from './tables.ts';

/** More than a usual batch of work writes, so that it does not fit in what is left when work no longer does. */
const PADDING_BYTES = 48_000;

/** Gives a check that rejects unless work could be kept just now. A database that can be read may well take no writes. */
export function healthCheck(db: Db, { url, folder }: Location, flush: Flush): () => Promise<void> {
  const padding = randomBytes(PADDING_BYTES).toString('base64');
  return coalesced(async () => {
    if (!url) await checkRoom(folder);
    const id = randomId();
    await db.transaction().execute(async (db) => {
      await db.insertInto('health_checks').values({ id, padding }).execute();
      await db.deleteFrom('health_checks').where('id', '=', id).execute();
    });
    await flush();
  });
}

/** SQLite writes over its old log, so on a full disk a write may work for a little longer. */
async function checkRoom(folder: string): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < API_LIMITS.largeBody) decline('unavailable', texts('diskFull'));
}
