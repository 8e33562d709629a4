import { setImmediate as letOthersIn } from 'node:timers/promises';
import type { AnswerOf } from '../../api/routes.ts';
import { API_LIMITS } from '../../api/terms.ts';
import type { Mark } from '../../marking/marker.ts';
import { randomId, type Attempt, type Draft, type KeptPuzzle } from '../../progress/records.ts';
import { workFileOf } from '../../progress/work-file.ts';
import type { Handlers } from '../call.ts';
import { holdPupil } from '../database/locks.ts';
import type { Db, PupilRow } from '../database/tables.ts';
import { decline, forbid } from '../problem.ts';
import { texts } from '../texts.ts';
import { classDetail, marksOf, pupilRow, pupilsOf, pupilView } from '../views.ts';

const EXPORT_VERSION = 1;
/** A wrong name is noticed in the lesson, but the device may then be without a network for days. */
const DISOWN_WITHIN_MS = 7 * 24 * 60 * 60_000;

const parsed = <Record>(rows: readonly { record: string }[]): Record[] =>
  rows.map(({ record }) => JSON.parse(record) as Record);

// Each of these three says how many more characters are now kept.

async function keepAttempt(db: Db, pupil_id: string, attempt: Attempt): Promise<number> {
  const { id, course, level, puzzle, at, hints } = attempt;
  const record = JSON.stringify(attempt);
  const arrival = { received_at: Date.now(), mark_request: randomId() };
  const insert = db
    .insertInto('attempts')
    .values({ pupil_id, id, course, level, puzzle, at, hints, record, ...arrival });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
  return numInsertedOrUpdatedRows ? record.length : 0;
}

async function keepPuzzle(db: Db, pupil_id: string, puzzle: KeptPuzzle): Promise<number> {
  const record = JSON.stringify(puzzle);
  const insert = db.insertInto('puzzles').values({ pupil_id, hash: puzzle.hash, record });
  const { numInsertedOrUpdatedRows } = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
  return numInsertedOrUpdatedRows ? record.length : 0;
}

async function keepDraft(db: Db, pupil_id: string, draft: Draft): Promise<number> {
  const key = { pupil_id, course: draft.course, level: draft.level };
  const old = await db
    .selectFrom('drafts')
    .select(['at', 'record'])
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (old && old.at >= draft.at) return 0;
  const fields = { at: draft.at, record: JSON.stringify(draft) };
  await db
    .insertInto('drafts')
    .values({ ...key, ...fields })
    .onConflict((conflict) => conflict.columns(['pupil_id', 'course', 'level']).doUpdateSet(fields))
    .execute();
  return fields.record.length - (old?.record.length ?? 0);
}

/** Says how many characters are no longer kept. */
async function dropAttempts(db: Db, pupil_id: string, ids: readonly string[]): Promise<number> {
  if (!ids.length) return 0;
  const theirs = db.deleteFrom('attempts').where('pupil_id', '=', pupil_id).where('id', 'in', ids);
  const dropped = await theirs
    .where('received_at', '>', Date.now() - DISOWN_WITHIN_MS)
    .returning('record')
    .execute();
  return dropped.reduce((sum, { record }) => sum + record.length, 0);
}

async function workOf(
  db: Db,
  pupil_id: string,
  place: { course?: string; level?: string } = {},
): Promise<AnswerOf<'GET /api/pupils/:pupil/work'>> {
  const recordsIn = (table: 'attempts' | 'drafts'): Promise<{ record: string }[]> =>
    db
      .selectFrom(table)
      .select('record')
      .where((row) => row.and({ pupil_id, ...place }))
      .orderBy('at')
      .execute();
  const attempts = parsed<Attempt>(await recordsIn('attempts'));
  const attempted = new Set(attempts.map(({ puzzle }) => puzzle));
  const puzzles = await db.selectFrom('puzzles').select(['hash', 'record']).where('pupil_id', '=', pupil_id).execute();
  return {
    attempts,
    drafts: parsed(await recordsIn('drafts')),
    puzzles: parsed(puzzles.filter(({ hash }) => attempted.has(hash))),
  };
}

async function exportOf(db: Db, row: PupilRow): Promise<AnswerOf<'GET /api/pupils/:pupil/export'>> {
  const { id, name, picture, reading, listedAs, isRemoved } = pupilView(row);
  const work = await workOf(db, id);
  const marks = await db
    .selectFrom('attempts')
    .select(['id', 'mark'])
    .where('pupil_id', '=', id)
    .where('mark', 'is not', null)
    .execute();
  return {
    ...workFileOf(work, row),
    ...work,
    pupil: { id, name, picture },
    marks: Object.fromEntries(marks.map(({ id, mark }) => [id, JSON.parse(mark!) as Mark])),
    listing: { reading, listedAs, isRemoved },
  };
}

/** SQLite answers on this thread, so a whole class is read one pupil at a time. */
async function forEachPupil<Pupil, Result>(
  pupils: readonly Pupil[],
  read: (pupil: Pupil) => Promise<Result>,
): Promise<Result[]> {
  const results = [];
  for (const pupil of pupils) results.push(await letOthersIn(pupil).then(read));
  return results;
}

export const work = {
  async 'POST /api/work'({ db, marking, news, caller: { id, classId }, body }) {
    await db.transaction().execute(async (db) => {
      // A pupil who has just been merged is found by the next try.
      const before = (await holdPupil(db, id))?.work_size ?? decline('unavailable', texts('unavailable'));
      let size = before - (await dropAttempts(db, id, body.disowned));
      for (const attempt of body.attempts) size += await keepAttempt(db, id, attempt);
      for (const puzzle of body.puzzles) size += await keepPuzzle(db, id, puzzle);
      for (const draft of body.drafts) size += await keepDraft(db, id, draft);
      if (size > Math.max(before, API_LIMITS.workOfPupil)) {
        decline('conflict', texts('workFull', { megabytes: API_LIMITS.workOfPupil / 1e6 }));
      }
      await db.updateTable('pupils').set({ work_size: size }).where('id', '=', id).execute();
    });
    if (body.attempts.length) marking.begin(id);
    if (body.disowned.length) await news.tell(`class ${classId}`);
  },

  'GET /api/pupils/:pupil/work': ({ db, params, query }) => workOf(db, params.pupil, query),

  async 'GET /api/classes/:class/marks'({ db, marking, classId, query: { course, pupil } }) {
    const whose = { class_id: classId, ...(pupil === undefined ? { is_removed: 0 } : { id: pupil }) };
    const pupils = await db
      .selectFrom('pupils')
      .select('id')
      .where((row) => row.and(whose))
      .execute();
    if (pupil !== undefined && !pupils.length) forbid('pupil');
    const marks = await forEachPupil(pupils, async ({ id }) => {
      const theirs = await marksOf(db, id, course);
      if (theirs.unmarked) marking.begin(id);
      return theirs;
    });
    return {
      attempts: marks.flatMap(({ attempts }) => attempts),
      unmarked: marks.reduce((sum, { unmarked }) => sum + unmarked, 0),
    };
  },

  'GET /api/pupils/:pupil/export': async ({ db, params }) => exportOf(db, await pupilRow(db, params.pupil)),

  async 'GET /api/classes/:class/export'({ db, classId }) {
    const { name, teachers, assignments } = await classDetail(db, classId);
    const pupils = await forEachPupil(await pupilsOf(db, classId), (row) => exportOf(db, row));
    return { format: 'turtle-lab-class', version: EXPORT_VERSION, at: Date.now(), name, teachers, assignments, pupils };
  },
} satisfies Partial<Handlers>;
