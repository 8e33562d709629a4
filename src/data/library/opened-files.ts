// The files of levels that have been opened on this device. Each is a course on the home page.
import { isSharedBoard } from '../../games/contracts/board-ids.ts';
import { documentOf, levelsOf, type Course } from '../curriculum/course.ts';
import type { Progress } from '../progress/progress.ts';
import type { ById, TableName } from '../storage/table.ts';
import { readWholeCourse } from './assignments.ts';

/** Course documents by their ids, each with the name of its `file` unless release 0.1 stored it. */
const OPENED: TableName<ById<Record<string, unknown>>> = { name: 'opened-files' };

/** By name. One that this release cannot read stays stored, and out of sight. */
export async function openedFiles({ device }: Progress): Promise<Course[]> {
  const reading = device
    .table(OPENED)
    .all()
    .map((document) =>
      readWholeCourse(document).then(
        (course) => fromFile(course, String(document.file ?? course.id)),
        () => [],
      ),
    );
  return (await Promise.all(reading)).flat().sort((a, b) => a.file!.localeCompare(b.file!, 'en', { numeric: true }));
}

const fromFile = (course: Course, file: string): Course => ({
  ...course,
  file,
  lessons: course.lessons.map((lesson) => ({
    ...lesson,
    levels: lesson.levels.map((level) => ({ ...level, file: level.file ?? file })),
  })),
});

/** Keeps a file, in place of any earlier edition of it. */
export async function keepFile(progress: Progress, course: Course, file: string): Promise<void> {
  const [document, kept] = await Promise.all([documentOf(course), openedFiles(progress)]);
  const boards = new Set(sharedBoardsOf(course));
  const isEarlier = (other: Course): boolean =>
    other.id !== course.id &&
    (other.file === file || other.title === course.title) &&
    sharedBoardsOf(other).some((board) => boards.has(board));
  const table = progress.device.table(OPENED);
  void table.put(course.id, { ...document, file });
  void table.remove(...kept.filter(isEarlier).map(({ id }) => id));
}

/** Takes a file off the home page. The work done on it stays, and shows when it is opened again. */
export const closeFile = ({ device }: Progress, id: string): void => void device.table(OPENED).remove(id);

const sharedBoardsOf = (course: Course): string[] =>
  levelsOf(course).flatMap(({ id }) => (isSharedBoard({ course: course.id, level: id }) ? id : []));

/** Gives each board that has not been begun in these courses the moves that were made on it in another file. */
export async function carryOverDrafts(progress: Progress, courses: readonly Course[]): Promise<void> {
  const files = courses.map((course) => ({ course: course.id, boards: new Set(sharedBoardsOf(course)) }));
  if (!files.some(({ boards }) => boards.size)) return;
  const drafts = (await progress.work()).drafts.filter(isSharedBoard);
  const carried = files.flatMap(({ course, boards }) => {
    const begun = new Set(drafts.filter((draft) => draft.course === course).map(({ level }) => level));
    return drafts.filter(({ level }) => boards.has(level) && !begun.has(level)).map((draft) => ({ ...draft, course }));
  });
  if (carried.length) await progress.merge({ attempts: [], drafts: carried, puzzles: [] });
}
