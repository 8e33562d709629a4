// The teacher's copies of the levels, which are the only ones that marking runs.
import { courses as builtIn } from 'virtual:curricula';
import { levelsOf, readCourse, type Course } from '../../curriculum/course.ts';
import { refuse } from '../../input/input-error.ts';
import type { Db } from '../database/tables.ts';
import { texts } from '../texts.ts';

export const builtInCourse = (id: string): Course | undefined => builtIn.find((course) => course.id === id);

/** The server fetches nothing on a document's word. */
export const readAssignment = (document: object): Promise<Course> =>
  readCourse({ ...document }, async () => refuse(texts('levelsElsewhere')));

export interface Attempted {
  readonly classId: string;
  readonly course: string;
  readonly level: string;
  readonly hash: string;
}

/** The level as the class has it now, and the edition with that hash. Null for a level that the class has not got. */
export async function editionsOf(
  db: Db,
  { classId, course, level, hash }: Attempted,
): Promise<{ level: unknown; earlier?: unknown } | null> {
  const documentIn = async (found: Course): Promise<unknown> =>
    levelsOf(found)
      .find(({ id }) => id === level)
      ?.load();
  const shipped = builtInCourse(course);
  if (shipped) return documentIn(shipped).then((document) => (document ? { level: document } : null));

  const row = await db
    .selectFrom('assignments')
    .leftJoin('editions', (join) =>
      join
        .onRef('editions.class_id', '=', 'assignments.class_id')
        .onRef('editions.assignment_id', '=', 'assignments.id')
        .on('editions.level', '=', level)
        .on('editions.hash', '=', hash),
    )
    .select(['assignments.document', 'editions.document as earlier'])
    .where('assignments.class_id', '=', classId)
    .where('assignments.id', '=', course)
    .executeTakeFirst();
  const document = row && (await documentIn(await readAssignment(JSON.parse(row.document) as object)));
  return document ? { level: document, earlier: row.earlier ? JSON.parse(row.earlier) : undefined } : null;
}
