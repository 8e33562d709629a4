import { digest } from 'ohash/crypto';
import { placedAt, refuse, type InputError } from '../../core/input/input-error.ts';
import { checkFileSize, isObject } from '../../core/input/json.ts';
import { entryOf, isCourseDocument, readCourse, type Course } from '../../data/curriculum/course.ts';
import { PROJECT_FORMAT, type Project } from '../../data/progress/records.ts';
import { FILE_COURSE } from '../../games/contracts/board-ids.ts';
import { texts } from '../../ui/text/texts.ts';

/** A course made from a file, with any of its boards that could not be read. */
export interface Source {
  readonly course: Course;
  readonly problems: readonly InputError[];
  /** If the file was someone's project. That is shown in place of the course, which holds only its level. */
  readonly project?: Project;
}

async function fetchText(url: string, base: string): Promise<{ text: string; url: string }> {
  const get = async (): Promise<Response> => fetch(new URL(url, base));
  const [response, { decodeText }] = await Promise.all([
    get().catch(() => refuse(texts('unreachable'))),
    import('../../core/input/files/decode.ts'),
  ]);
  if (!response.ok) refuse(texts('notFound', { status: response.status }));
  checkFileSize(Number(response.headers.get('content-length')));
  const bytes = await response.arrayBuffer().catch(() => refuse(texts('unreachable')));
  return { text: decodeText(new Uint8Array(bytes)), url: response.url };
}

/** The JSON in a text, or undefined for other text. The reader of what people type loads only when it is needed. */
export async function documentIn(text: string): Promise<unknown> {
  checkFileSize(text.length);
  try {
    return JSON.parse(text);
  } catch {
    return (await import('../../core/input/files/json-text.ts')).jsonIn(text);
  }
}

async function fetchLevel(url: string, base: string): Promise<unknown> {
  const { text } = await fetchText(url, base);
  return (await documentIn(text)) ?? (await import('../../core/input/files/json-text.ts')).parseJson(text);
}

export async function fetchSource(src: string): Promise<Source> {
  const { text, url } = await fetchText(src, document.baseURI).catch(placedAt(src));
  return readSource(text, src, url);
}

/** Reads a course, a level, a project, or another program's file. `base` is what a course's level URLs are relative to. */
export function readSource(text: string, file: string, base: string): Promise<Source> {
  async function read(): Promise<Source> {
    const json = await documentIn(text);
    if (isCourseDocument(json)) {
      const course = await readCourse(json, (url) => fetchLevel(url, base));
      return { course, problems: [] };
    }
    if (isObject(json) && json.format === PROJECT_FORMAT) {
      const project = (await import('../../data/projects/project-file.ts')).readProjectFile(json);
      return { course: courseOf('', undefined, [project.level]), problems: [], project };
    }
    if (isObject(json) && 'boards' in json) return { course: courseOf('', undefined, [json]), problems: [] };
    // The readers of other programs' files bring every game with them, so they load only here.
    const { readCollection } = await import('../../data/curriculum/read-file.ts');
    const { title = file, levels, problems } = readCollection(text);
    if (!levels.length) throw problems[0];
    return { course: courseOf(FILE_COURSE + digest(text).slice(0, 12), title, levels), problems };
  }

  const courseOf = (id: string, title: string | undefined, levels: readonly unknown[]): Course => ({
    id,
    title,
    lessons: [{ id: 'levels', title, levels: levels.map((level) => ({ ...entryOf(level), file })) }],
  });

  return read().catch(placedAt(file));
}
