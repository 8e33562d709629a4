import { digest } from 'ohash/crypto';
import { levelsOf, type Course } from '../curriculum/course.ts';
import { loadPuzzle } from '../games/load.ts';
import { nameKey } from '../progress/names.ts';
import type { Progress } from '../progress/progress.ts';
import type { Pupils } from '../progress/pupils.ts';
import { hashOf, keyOf, type Address, type Pupil, type Work } from '../progress/records.ts';
import type { ById, TableName } from '../storage/table.ts';

/** The time of the latest work that a pupil has been asked about. */
const ASKED: TableName<ById<number>> = { name: 'asked' };

/** Where work that was made under the wrong name waits for its maker. */
export const unclaimedWork = (pupils: Pupils): Promise<Progress> => pupils.workApart('unclaimed');

/** Work on this device that may be that of a pupil who has just signed in. */
export interface Belongings {
  readonly progress: Progress;
  readonly levels: readonly Address[];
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

/** What was made under a wrong name, under no name, or under this pupil's name before they joined. */
export async function belongingsOf(
  pupil: Pupil,
  pupils: Pupils,
  assigned: readonly Course[],
): Promise<Belongings | null> {
  const namesakes = pupils.all.filter(({ name }) => nameKey(name) === nameKey(pupil.name));
  const nameless = [await unclaimedWork(pupils), await pupils.progressOf(null)];
  const named = await Promise.all(
    [...namesakes, ...(pupils.own ? [pupils.own] : [])].map((one) => pupils.progressOf(one)),
  );
  for (const progress of [...nameless, ...named]) {
    const asked = `${pupil.id} about ${progress.owner}`;
    const work = await progress.work();
    const records = [...work.attempts, ...work.drafts.filter(({ blocks, presses }) => blocks ?? presses)];
    if (!records.some(({ at }) => at > (pupils.device.table(ASKED).get(asked) ?? 0))) continue;
    const settle = async (isTheirs: boolean): Promise<void> => {
      void pupils.device.table(ASKED).put(
        asked,
        records.reduce((latest, { at }) => Math.max(latest, at), 0),
      );
      if (!isTheirs) return;
      const theirs = await pupils.workApart(pupil.id);
      await theirs.merge(work);
      for (const course of assigned) await theirs.merge(await countedTowards(course, work, assigned));
      // Work that has a name on it is only copied, so a wrong "yes" robs nobody.
      if (nameless.includes(progress) && theirs.isSaved) await progress.erase();
    };
    return { progress, levels: [...new Map(records.map((one) => [keyOf(one), one])).values()], settle };
  }
  return null;
}
