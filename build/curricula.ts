import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const OUTLINE = 'virtual:curricula';
const LEVELS = `${OUTLINE}/levels`;
/** Followed by a number. */
const LESSON = `${OUTLINE}/lesson-`;
const INDEX = resolve('curricula/index.json');

interface CourseFile<Level> {
  readonly lessons: readonly { readonly levels: readonly Level[] }[];
}
type Course = CourseFile<{
  readonly id: string;
  readonly game: string;
  readonly title?: unknown;
  readonly kind?: string;
}>;

function readCourses(watch: (path: string) => void): Course[] {
  const read = <T>(path: string): T => (watch(path), JSON.parse(readFileSync(path, 'utf8')) as T);
  const beside = (path: string, url: string): string => normalizePath(resolve(dirname(path), url));
  return read<{ courses: string[] }>(INDEX).courses.map((url) => {
    const path = beside(INDEX, url);
    const course = read<CourseFile<string>>(path);
    const lessons = course.lessons.map((lesson) => ({
      ...lesson,
      levels: lesson.levels.map((level) => read<Course['lessons'][0]['levels'][0]>(beside(path, level))),
    }));
    return { ...course, lessons };
  });
}

function outlineOf(courses: readonly Course[]): string {
  const outline = courses.map((course) => ({
    ...course,
    lessons: course.lessons.map((lesson) => ({
      ...lesson,
      levels: lesson.levels.map(({ game, title, kind }) => ({
        game,
        title,
        ...(kind === 'project' && { kind }),
      })),
    })),
  }));
  // The ids come from the loader, so that a page does not download them twice.
  return `import { ids, loadLevel } from '${LEVELS}';
    export const courses = ${JSON.stringify(outline)};
    courses.flatMap(({ lessons }) => lessons).flatMap(({ levels }) => levels)
      .forEach((level, index) => Object.assign(level, { id: ids[index], load: () => loadLevel(ids[index]) }));`;
}

function loaderOf(lessons: Course['lessons']): string {
  const rows = lessons.map(
    ({ levels }, index) => `[${JSON.stringify(levels.map(({ id }) => id))}, () => import('${LESSON}${index}')]`,
  );
  return `const lessons = [${rows.join()}];
    export const ids = lessons.flatMap(([ids]) => ids);
    export async function loadLevel(id) {
      const [ids, load] = lessons.find(([ids]) => ids.includes(id));
      return (await load()).default[ids.indexOf(id)];
    }`;
}

/** Turns `curricula/` into the modules of src/data/curriculum/built-in.d.ts. A lesson's levels load together. */
export function curricula(): Plugin {
  let courses: Course[] | null = null;
  return {
    name: 'curricula',
    watchChange: () => void (courses = null),
    resolveId: (id) => (id.startsWith(OUTLINE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${OUTLINE}`)) return null;
      courses ??= readCourses((path) => this.addWatchFile(path));
      const lessons = courses.flatMap((course) => course.lessons);
      if (id === `\0${OUTLINE}`) return outlineOf(courses);
      if (id === `\0${LEVELS}`) return loaderOf(lessons);
      return `export default ${JSON.stringify(lessons[Number(id.slice(`\0${LESSON}`.length))]!.levels)};`;
    },
  };
}
