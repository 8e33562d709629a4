// A row of `feedback` holds those of a project's notes that no other replaces. What was replaced is not kept.
import type { PlacedNote } from '../../../data/api/shapes.ts';
import { API_LIMITS } from '../../../data/api/terms.ts';
import { feedbackOf, standingNotes, type Feedback, type FeedbackNote } from '../../../data/marking/feedback.ts';
import type { LevelAddress } from '../../../data/progress/records.ts';
import type { Db } from '../database/tables.ts';
import { decline } from '../problem.ts';
import { texts } from '../texts.ts';

type ProjectNotes = LevelAddress & { readonly notes: FeedbackNote[] };

async function rowsOf(db: Db, pupil_id: string, place: Partial<LevelAddress> = {}): Promise<ProjectNotes[]> {
  const query = db.selectFrom('feedback').select(['course', 'level', 'notes']);
  const rows = await query
    .where((row) => row.and({ pupil_id, ...place }))
    .orderBy('course')
    .orderBy('level')
    .execute();
  return rows.map((row) => ({ ...row, notes: JSON.parse(row.notes) as FeedbackNote[] }));
}

/** A pupil's notes: all, or those of one course. */
export const notesOn = async (db: Db, pupil: string, place?: Partial<LevelAddress>): Promise<PlacedNote[]> =>
  (await rowsOf(db, pupil, place)).flatMap(({ notes, ...address }) => notes.map((note) => ({ ...note, ...address })));

/** What a pupil reads. */
export const feedbackFor = async (db: Db, pupil: string): Promise<(LevelAddress & Feedback)[]> =>
  (await rowsOf(db, pupil)).flatMap(({ notes, ...address }) => {
    const feedback = feedbackOf(notes);
    return feedback ? { ...address, ...feedback } : [];
  });

/** Says whether the project has more notes than it had, and more than it may. */
async function addNotes(db: Db, pupil_id: string, { course, level, notes: added }: ProjectNotes): Promise<boolean> {
  const [{ notes: known = [] } = {}] = await rowsOf(db, pupil_id, { course, level });
  const standing = standingNotes([...added, ...known]);
  const notes = JSON.stringify(standing);
  await db
    .insertInto('feedback')
    .values({ pupil_id, course, level, notes })
    .onConflict((conflict) => conflict.columns(['pupil_id', 'course', 'level']).doUpdateSet({ notes }))
    .execute();
  return standing.length > Math.max(known.length, API_LIMITS.notesOnProject);
}

/** Call it in a transaction that holds the pupil. */
export async function keepNote(db: Db, pupil_id: string, { course, level, ...note }: PlacedNote): Promise<void> {
  const work = db.selectFrom('drafts').select('level');
  if (!(await work.where((row) => row.and({ pupil_id, course, level })).executeTakeFirst()))
    decline('not-found', texts('noSuchProject'), 'level');
  if (await addNotes(db, pupil_id, { course, level, notes: [note] }))
    decline('conflict', texts('tooManyNotes', { limit: API_LIMITS.notesOnProject }));
}

export async function giveFeedback(db: Db, from: string, to: string): Promise<void> {
  for (const row of await rowsOf(db, from)) await addNotes(db, to, row);
}
