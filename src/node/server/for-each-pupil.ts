import { setImmediate as letOthersIn } from 'node:timers/promises';

/** SQLite answers on this thread, so a whole class is read one pupil at a time. */
export async function forEachPupil<Pupil, Result>(
  pupils: readonly Pupil[],
  read: (pupil: Pupil) => Promise<Result>,
): Promise<Result[]> {
  const results = [];
  for (const pupil of pupils) results.push(await letOthersIn(pupil).then(read));
  return results;
}
