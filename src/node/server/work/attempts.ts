// An attempt never changes. One that is disowned leaves its id behind, so that no other device can bring it back.
import type { SelectQueryBuilder } from 'kysely';
import { idOnceGiven } from '../../../data/progress/attempts.ts';
import { randomId, type Attempt } from '../../../data/progress/records.ts';
import type { Db, Tables } from '../database/tables.ts';

/** A wrong name is noticed in the lesson, but the device may then be without a network for days. */
const DISOWN_WITHIN_MS = 7 * 24 * 60 * 60_000;

const idsIn = (
  db: Db,
  table: 'attempts' | 'disowned',
  pupil: string,
): SelectQueryBuilder<Tables, typeof table, { id: string }> =>
  db.selectFrom(table).select('id').where('pupil_id', '=', pupil);

export const idsOf = async (db: Db, table: 'attempts' | 'disowned', pupil: string): Promise<string[]> =>
  (await idsIn(db, table, pupil).execute()).map(({ id }) => id);

async function highestSerial(db: Db, pupil: string): Promise<number> {
  const query = db.selectFrom('attempts').select(({ fn }) => fn.max<number | null>('serial').as('highest'));
  return (await query.where('pupil_id', '=', pupil).executeTakeFirstOrThrow()).highest ?? 0;
}

/** One with no serial comes after all that arrived before it. Says how many more characters are now kept. */
export async function keepAttempts(db: Db, pupil_id: string, attempts: readonly Attempt[]): Promise<number> {
  if (!attempts.length) return 0;
  const ids = attempts.map(({ id }) => id);
  const disowned = await idsIn(db, 'disowned', pupil_id).where('id', 'in', ids).execute();
  let highest = attempts.every(({ serial }) => serial) ? 0 : await highestSerial(db, pupil_id);
  let size = 0;
  for (const attempt of attempts) {
    const { id, course, level, puzzle, at, hints, serial = highest + 1 } = attempt;
    if (disowned.some((row) => row.id === id)) continue;
    const record = JSON.stringify(attempt);
    const arrival = { received_at: Date.now(), mark_request: randomId() };
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('attempts')
      .values({ pupil_id, id, course, level, puzzle, at, serial, hints, record, ...arrival })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) continue;
    highest = Math.max(highest, serial);
    size += record.length;
  }
  return size;
}

async function noteDisowned(db: Db, pupil_id: string, ids: readonly string[]): Promise<number> {
  if (!ids.length) return 0;
  const noted = await db
    .insertInto('disowned')
    .values(ids.map((id) => ({ pupil_id, id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  return noted.reduce((sum, { id }) => sum + id.length, 0);
}

/** An attempt that came more than a week ago stays. Says how many more characters are now kept. */
export async function disown(db: Db, pupil_id: string, ids: readonly string[]): Promise<number> {
  if (!ids.length) return 0;
  const dropped = await db
    .deleteFrom('attempts')
    .where('pupil_id', '=', pupil_id)
    .where('id', 'in', ids)
    .where('received_at', '>', Date.now() - DISOWN_WITHIN_MS)
    .returning('record')
    .execute();
  const staying = await idsIn(db, 'attempts', pupil_id).where('id', 'in', ids).execute();
  const gone = ids.filter((id) => !staying.some((row) => row.id === id));
  return (await noteDisowned(db, pupil_id, gone)) - dropped.reduce((sum, { record }) => sum + record.length, 0);
}

/** The first release gave an attempt to its maker under the id that `other` disowned. It must outlive their merging. */
async function renameDisownedBy(db: Db, other: string, pupil_id: string): Promise<void> {
  const theirs = db.selectFrom('attempts').selectAll().where('pupil_id', '=', pupil_id);
  for (const row of await theirs.where('id', 'in', idsIn(db, 'disowned', other)).execute()) {
    const id = idOnceGiven(row.id);
    const record = JSON.stringify({ ...(JSON.parse(row.record) as Attempt), id });
    await db
      .deleteFrom('attempts')
      .where((one) => one.and({ pupil_id, id: row.id }))
      .execute();
    await db
      .insertInto('attempts')
      .values({ ...row, id, record })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function giveAttempts(db: Db, from: string, to: string): Promise<void> {
  await renameDisownedBy(db, from, to);
  await renameDisownedBy(db, to, from);
  for (const table of ['attempts', 'disowned'] as const) {
    await db
      .updateTable(table)
      .set({ pupil_id: to })
      .where('pupil_id', '=', from)
      .where('id', 'not in', idsIn(db, table, to))
      .execute();
  }
}
