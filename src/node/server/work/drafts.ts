// A row of `drafts` holds all of a level's drafts that no other was built on.
import { API_LIMITS } from '../../../data/api/terms.ts';
import { haveSameContents, isBuiltOn, latestOf, revisionAfter, withRevision } from '../../../data/progress/drafts.ts';
import type { Draft } from '../../../data/progress/records.ts';
import type { Db, Tables } from '../database/tables.ts';
import { decline } from '../problem.ts';
import { texts } from '../texts.ts';

type Row = Pick<Tables['drafts'], 'record' | 'others'>;

export const storedDrafts = ({ record, others }: Row): Draft[] => [
  JSON.parse(record) as Draft,
  ...(JSON.parse(others) as Draft[]),
];

export const draftsIn = (row: Row): Draft[] => storedDrafts(row).map((draft) => withRevision(draft));

export async function draftsOf(db: Db, pupil_id: string, course: string): Promise<Draft[]> {
  const query = db
    .selectFrom('drafts')
    .select(['record', 'others'])
    .where((row) => row.and({ pupil_id, course }));
  return (await query.orderBy('level').execute()).flatMap(draftsIn);
}

/** The draft that a level opens with, in the shape that a page of any release knows. */
export function shownDraft({ record }: Row): Draft {
  const { revision, ...draft } = JSON.parse(record) as Draft;
  return { ...draft, version: 1 };
}

const sizeOf = (row: Row | undefined): number => (row ? row.record.length + row.others.length - '[]'.length : 0);

/** Says how many more characters are now kept. */
async function changeDrafts(
  db: Db,
  pupil_id: string,
  { course, level }: Pick<Draft, 'course' | 'level'>,
  change: (known: readonly Draft[]) => readonly Draft[],
): Promise<number> {
  const key = { pupil_id, course, level };
  const old = await db
    .selectFrom('drafts')
    .select(['record', 'others'])
    .where((row) => row.and(key))
    .executeTakeFirst();
  const [shown, ...others] = change(old ? draftsIn(old) : []);
  const fields = { at: shown!.at, record: JSON.stringify(shown), others: JSON.stringify(others) };
  await db
    .insertInto('drafts')
    .values({ ...key, ...fields })
    .onConflict((conflict) => conflict.columns(['pupil_id', 'course', 'level']).doUpdateSet(fields))
    .execute();
  return sizeOf(fields) - sizeOf(old);
}

/** A draft of version 1 does not say what it was built on. It is shown, and replaces only the last from its `sender`. */
function onArrival(draft: Draft, known: readonly Draft[], sender: string): Draft[] {
  if (draft.revision) return [draft];
  if (known.some((one) => haveSameContents(one, draft) || isBuiltOn(one, draft))) return [];
  return [withRevision(draft, revisionAfter([draft], known, sender))];
}

/** Says how many more characters are now kept. */
export const keepDraft = (db: Db, pupil: string, draft: Draft, sender: string): Promise<number> =>
  changeDrafts(db, pupil, draft, (known) => {
    const latest = latestOf([...known, ...onArrival(draft, known, sender)]);
    const limit = API_LIMITS.draftsOfLevel;
    if (latest.length > Math.max(known.length, limit)) decline('conflict', texts('tooManyDrafts', { limit }));
    return latest;
  });

export async function giveDrafts(db: Db, from: string, to: string): Promise<void> {
  for (const row of await db.selectFrom('drafts').selectAll().where('pupil_id', '=', from).execute())
    await changeDrafts(db, to, row, (known) => latestOf([...known, ...draftsIn(row)]));
}
