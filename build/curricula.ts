import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const MODULE = 'virtual:curricula';
const INDEX = resolve('curricula/index.json');

interface CourseFile {
  readonly lessons: readonly { readonly levels: readonly string[] }[];
}

/** Turns `curricula/` into an outline for the home page, with each level in a chunk of its own. */
export function curricula(): Plugin {
  return {
    name: 'curricula',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const read = <T>(path: string): T => {
        this.addWatchFile(path);
        return JSON.parse(readFileSync(path, 'utf8')) as T;
      };
      const beside = (path: string, url: string): string => normalizePath(resolve(dirname(path), url));
      const withCode = (fields: object, key: string, code: string): string =>
        `{...${JSON.stringify({ ...fields, [key]: undefined })}, ${key}: ${code}}`;

      const level = (path: string): string => {
        const { id, game, title } = read<Record<string, unknown>>(path);
        return withCode({ id, game, title }, 'load', `() => import(${JSON.stringify(path)}).then(json)`);
      };
      const course = (path: string): string => {
        const file = read<CourseFile>(path);
        const lessons = file.lessons.map((lesson) =>
          withCode(lesson, 'levels', `[${lesson.levels.map((url) => level(beside(path, url))).join()}]`),
        );
        return withCode(file, 'lessons', `[${lessons.join()}]`);
      };
      const courses = read<{ courses: string[] }>(INDEX).courses.map((url) => course(beside(INDEX, url)));
      return `const json = (module) => module.default;\nexport const courses = [${courses.join()}];`;
    },
  };
}
