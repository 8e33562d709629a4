import type { Puzzle } from '../../core/engine/level.ts';
import { InputError } from '../../core/input/input-error.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { titleOf } from '../../core/text/localized.ts';
import { levelsOf, type Course } from '../curriculum/course.ts';
import { texts } from './texts.ts';

export interface MarkableLevels {
  readonly puzzles: readonly Puzzle[];
  /** Each names a level that is not among `puzzles`, and says why. */
  readonly leftOut: readonly Phrase[];
}

/** A course's levels, read with `read`. One that is refused, such as a draft, keeps no other from being marked. */
export async function markableLevels(
  course: Course,
  read: (document: unknown) => Puzzle | Promise<Puzzle>,
): Promise<MarkableLevels> {
  const reading = levelsOf(course).map(async (entry, index): Promise<MarkableLevels> => {
    try {
      return { puzzles: [await read(await entry.load())], leftOut: [] };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        puzzles: [],
        leftOut: [texts('levelLeftOut', { number: index + 1, title: titleOf(entry), why: error.phrase })],
      };
    }
  });
  const each = await Promise.all(reading);
  return { puzzles: each.flatMap(({ puzzles }) => puzzles), leftOut: each.flatMap(({ leftOut }) => leftOut) };
}
