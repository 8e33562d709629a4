import { basename, extname } from 'node:path';
import { digest } from 'ohash/crypto';
import { jsonIn, parseJson } from '../../core/input/files/json-text.ts';
import { placedAt } from '../../core/input/input-error.ts';
import { COURSE_VERSION, isCourseDocument, readCourse, type Course } from '../../data/curriculum/course.ts';
import { readEveryLevel } from '../../data/curriculum/read-file.ts';
import { FILE_COURSE } from '../../games/contracts/board-ids.ts';
import { beside, readFile } from './files.ts';

/** A course's file, or a file of levels as a course of one lesson. */
export function courseIn(file: string): Promise<Course> {
  const document = readFile(file, (text) => {
    const json = jsonIn(text);
    if (isCourseDocument(json)) return json;
    const levels = readEveryLevel(text);
    const name = basename(file, extname(file));
    const title = levels.length === 1 ? (levels[0]!.title ?? name) : name;
    const id = FILE_COURSE + digest(JSON.stringify([name, levels.map((level) => level.id)])).slice(0, 12);
    return { version: COURSE_VERSION, id, title, lessons: [{ id: 'levels', title, levels }] };
  });
  return readCourse(document, async (url) => readFile(beside(file, url), parseJson)).catch(placedAt(file));
}
