// The teacher's copies of the levels, which are the only ones that marking runs.
import { InputError, refuse } from '../../../core/input/input-error.ts';
import { levelsOf, readCourse, type Course } from '../../../data/curriculum/course.ts';
import type { Db } from '../database/tables.ts';
import { Recent } from '../recent.ts';
import { texts } from '../texts.ts';
import { builtInCourse } from './built-in.ts';

/** The server fetches nothing on a document's word. */
export const readAssignment = (document: object): Promise<Course> =>
  readCourse({ ...document }, async () => refuse(texts('levelsElsewhere')));

interface Attempted {
  readonly classId: string;
  readonly course: string;
  readonly level: string;
  /** Of the assignment, if the class has one by that id. */
  readonly documentHash: string | null;
}

async function levelIn(course: Course, level: string): Promise<string | null> {
  const entry = levelsOf(course).find(({ id }) => id === level);
  return entry ? JSON.stringify(await entry.load()) : null;
}

export class Levels {
  /** By a hash of the whole assignment, so no other process can make an entry wrong. */
  private readonly known = new Recent<string | null>(1000);

  constructor(private readonly db: Db) {}

  /** The level as the class has it now, in JSON. Null for one that it has not got. */
  async current({ classId, course, level, documentHash }: Attempted): Promise<string | null> {
    const shipped = builtInCourse(course);
    if (shipped) return levelIn(shipped, level);
    if (!documentHash) return null;
    const known = this.known.find(`${documentHash} ${level}`);
    if (known) return known;

    const row = await this.db
      .selectFrom('assignments')
      .select(['document', 'document_hash'])
      .where((row) => row.and({ class_id: classId, id: course }))
      .executeTakeFirst();
    const assignment = row && (await readAssignment(JSON.parse(row.document) as object).catch(noLongerReadable));
    const found = assignment ? await levelIn(assignment, level) : null;
    return row ? this.known.get(`${row.document_hash} ${level}`, () => found) : null;
  }
}

/** An assignment may name a built-in level that a later release has dropped. */
function noLongerReadable(error: unknown): null {
  if (error instanceof InputError) return null;
  throw error;
}
