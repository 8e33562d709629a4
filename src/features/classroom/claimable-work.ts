import { digest } from 'ohash/crypto';
import { nameKey } from '../../core/input/names.ts';
import { draftReceipt } from '../../data/api/receipts.ts';
import { levelsOf, type Course } from '../../data/curriculum/course.ts';
import { isBlank } from '../../data/progress/drafts.ts';
import type { Progress } from '../../data/progress/progress.ts';
import type { Pupils } from '../../data/progress/pupils.ts';
import {
  hashOf,
  keyOf,
  type LevelAddress,
  type Attempt,
  type Draft,
  type Pupil,
  type Work,
} from '../../data/progress/records.ts';
import type { ById, TableName } from '../../data/storage/table.ts';
import { loadPuzzle } from '../../games/registry/load-puzzle.ts';
import { forgottenPupilsNamed } from './outbox.ts';

/** The records that a pupil has been asked about. The first release kept the time of the latest. */
const ASKED: TableName<ById<readonly string[] | number>> = { name: 'asked' };

const idOf = (record: Attempt | Draft): string => ('id' in record ? record.id : draftReceipt(record));

function wasAsked(record: Attempt | Draft, asked: readonly string[] | number = []): boolean {
  if (typeof asked !== 'number') return asked.includes(idOf(record));
  return !('serial' in record || 'revision' in record) && record.at <= asked;
}

/** Where work that was made under the wrong name waits for its maker. */
export const unclaimedWork = (pupils: Pupils): Promise<Progress> => pupils.workApart('unclaimed');

/** Work on this device that may be that of a pupil who has just signed in. */
export interface ClaimableWork {
  readonly progress: Progress;
  readonly levels: readonly LevelAddress[];
  /** Takes the answer. Either way, the pupil is not asked about the same work again. */
  settle(isTheirs: boolean): Promise<void>;
}

/** Copies of what was done, outside the class's lessons, on the very same puzzles that `course` has. */
async function countedTowards(course: Course, work: Work, assigned: readonly Course[]): Promise<Work> {
  const outside = work.attempts.filter((attempt) => !assigned.some(({ id }) => id === attempt.course));
  const tried = levelsOf(course).filter(({ id }) => outside.some(({ level }) => level === id));
  // A level that cannot be loaded just now costs only its copies.
  const hashes = await Promise.all(
    tried.map((entry) =>
      entry
        .load()
        .then(loadPuzzle)
        .then(hashOf, () => null),
    ),
  );
  const same = outside.filter(({ level, puzzle }) => puzzle === hashes[tried.findIndex(({ id }) => id === level)]);
  const addresses = new Set(same.map(keyOf));
  return {
    // The id follows from the original's, so bringing the work twice doubles nothing.
    attempts: same.map((attempt) => ({ ...attempt, course: course.id, id: digest(attempt.id + course.id) })),
    drafts: work.drafts
      .filter((draft) => addresses.has(keyOf(draft)))
      .map((draft) => ({ ...draft, course: course.id })),
    puzzles: [],
  };
}

/**
 * What was made under a wrong name, under no name, or under this pupil's name: before they joined, or in a place on
 * the list that the server has since forgotten.
 */
export async function claimableWorkOf(
  pupil: Pupil,
  pupils: Pupils,
  assigned: readonly Course[],
): Promise<ClaimableWork | null> {
  const namesakes = pupils.all.filter(({ name }) => nameKey(name) === nameKey(pupil.name));
  const unclaimed = await unclaimedWork(pupils);
  const nameless = [unclaimed, await pupils.progressOf(null)];
  const named = await Promise.all([
    ...[...namesakes, ...(pupils.own ? [pupils.own] : [])].map((one) => pupils.progressOf(one)),
    ...forgottenPupilsNamed(pupils.device, pupil.name).map((id) => pupils.workApart(id)),
  ]);
  const asked = pupils.device.table(ASKED);
  for (const progress of [...nameless, ...named]) {
    const question = `${pupil.id} about ${progress.owner}`;
    const { attempts, drafts } = await progress.work();
    const records = [...attempts, ...drafts.filter((draft) => !isBlank(draft))];
    if (records.every((record) => wasAsked(record, asked.get(question)))) continue;
    const settle = async (isTheirs: boolean): Promise<void> => {
      void asked.put(question, records.map(idOf));
      if (!isTheirs) return;
      const theirs = await pupils.workApart(pupil.id);
      // Another tab may have added to it while the question was on show.
      const work = await progress.work();
      const brought = progress === unclaimed ? theirs.asLatest(work) : work;
      await theirs.merge(brought);
      for (const course of assigned) await theirs.merge(await countedTowards(course, brought, assigned));
      // Work that has a name on it is only copied, so a wrong "yes" robs nobody.
      if (nameless.includes(progress) && theirs.isSaved) await progress.erase();
    };
    return { progress, levels: [...new Map(records.map((one) => [keyOf(one), one])).values()], settle };
  }
  return null;
}
