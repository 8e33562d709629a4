import type { Desk } from '../api/shapes.ts';
import { levelsOf, type Course } from '../curriculum/course.ts';
import { readWholeCourse } from '../elements/shell/assignments.ts';
import { LANGUAGES } from '../elements/shell/language.ts';
import { loadPuzzle } from '../games/load.ts';
import { loadControls } from '../play/controls.ts';
import { loadMessages } from '../../blocks/locale.ts';

/** Open ones first, and of those the latest. One that this release cannot read is left out. */
export async function coursesOf(assignments: Desk['assignments']): Promise<Course[]> {
  const reading = assignments.map(({ document, isOpen }) =>
    readWholeCourse(document).then(
      (course) => [{ ...course, assignment: true, isFromClass: true, isClosed: !isOpen }],
      () => [],
    ),
  );
  const courses = (await Promise.all(reading)).flat().reverse();
  return courses.sort((a, b) => Number(a.isClosed) - Number(b.isClosed));
}

/** Loads all that the open lessons need while there is a network. Plain http has no service worker to do it. */
export async function loadForOutage(courses: readonly Course[]): Promise<void> {
  const levels = courses.filter(({ isClosed }) => !isClosed).flatMap(levelsOf);
  await Promise.allSettled([
    import('../elements/home/home-screen.ts'),
    import('../elements/pupils/pupil-dialog.ts'),
    import('./join-screen.ts'),
  ]);
  if (!levels.length) return;
  await Promise.allSettled([
    import('../elements/level/level-screen.ts'),
    import('../elements/level/hand-bench.ts'),
    import('../../blocks/create-editor.ts'),
    import('../elements/intro/block-intro.ts'),
    import('../elements/code/code-panel.ts'),
    import('../stage/create-stage.ts'),
    import('../solver-worker/client.ts'),
    ...LANGUAGES.map(loadMessages),
    ...levels.map((level) => level.load().then(loadPuzzle)),
    ...[...new Set(levels.map(({ game }) => game))].flatMap((game) => [
      loadControls(game),
      import(`../games/${game}/view.ts`),
      import(`../games/${game}/picture.ts`),
    ]),
  ]);
}
