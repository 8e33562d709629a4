import { basename, extname } from 'node:path';
import { digest } from 'ohash/crypto';
import { FILE_COURSE } from '../curriculum/board-ids.ts';
import { COURSE_VERSION, isCourseDocument, readCourse, type Course } from '../curriculum/course.ts';
import { readEveryLevel } from '../curriculum/read-file.ts';
import { placedAt } from '../input/input-error.ts';
import { jsonIn, parseJson } from '../input/files/json-text.ts';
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
