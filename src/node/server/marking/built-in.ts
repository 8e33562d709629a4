import { courses } from 'virtual:curricula';
import { levelsOf, type Course } from '../../../data/curriculum/course.ts';
import { hashOf } from '../../../data/progress/records.ts';
import { puzzleOf } from '../../../games/registry/all.ts';

/** A level of a course, with the hash of its puzzle and its document in JSON. */
export interface LevelEdition {
  readonly course: string;
  readonly level: string;
  readonly hash: string;
  readonly document: string;
}

export const builtInCourse = (id: string): Course | undefined => courses.find((course) => course.id === id);

/** Every level of every built-in course. */
export const BUILT_IN_EDITIONS: readonly LevelEdition[] = await Promise.all(
  courses.flatMap((course) =>
    levelsOf(course).map(async (entry) => {
      const level = await entry.load();
      return { course: course.id, level: entry.id, hash: hashOf(puzzleOf(level)), document: JSON.stringify(level) };
    }),
  ),
);
