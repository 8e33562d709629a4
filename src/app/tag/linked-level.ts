import { entryOf } from '../../data/curriculum/course.ts';
import { unpack } from '../../data/links/packing.ts';
import type { LevelInCourse } from './library.ts';

/** Work on every level that came by link is kept under this course, by the level's id, so it survives a new link. */
const COURSE = 'links';

/** The level in a link, in a course of its own. */
export async function linkedLevel(packed: string): Promise<LevelInCourse> {
  const entry = entryOf(await unpack(packed));
  return { entry, course: { id: COURSE, lessons: [{ id: 'level', levels: [entry] }] } };
}
