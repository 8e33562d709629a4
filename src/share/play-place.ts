import { html, type TemplateResult } from 'lit';
import { entryOf, type Course } from '../curriculum/course.ts';
import '../elements/level/level-screen.ts';
import type { Route } from '../elements/route.ts';
import { loadPuzzle } from '../games/load.ts';
import { unpack } from './packing.ts';

/** Work on every level that came by link is kept under this course, by the level's id, so it survives a new link. */
const COURSE = 'links';

/** The level in a link, opened for a pupil. */
export async function screen({ level = '' }: Route['params']): Promise<TemplateResult> {
  const puzzle = await loadPuzzle(await unpack(level));
  const course: Course = { id: COURSE, lessons: [{ id: 'level', levels: [entryOf(puzzle.level)] }] };
  return html`<turtle-level class="screen" .course=${course} .puzzle=${puzzle}></turtle-level>`;
}
