import { entryOf } from '../curriculum/course.ts';
import type { Whereabouts } from '../elements/shell/library.ts';
import { unpack } from './packing.ts';

/** Work on every level that came by link is kept under this course, by the level's id, so it survives a new link. */
const COURSE = 'links';

/** The level in a link, in a course of its own. */
export async function linkedLevel(packed: string): Promise<Whereabouts> {
  const entry = entryOf(await unpack(packed));
  return { entry, course: { id: COURSE, lessons: [{ id: 'level', levels: [entry] }] } };
}
