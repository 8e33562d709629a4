// A course may name a level that comes with the lab, as `builtin:<course>/<level>`, in place of holding a copy.
import { refuse } from '../../core/input/input-error.ts';
import { texts } from './texts.ts';

const SCHEME = 'builtin:';

export const referenceTo = (course: string, level: string): string => `${SCHEME}${course}/${level}`;

export const isReference = (url: string): boolean => url.startsWith(SCHEME);

export const levelNamedBy = (reference: string): string => reference.slice(reference.indexOf('/') + 1);

interface Outline<Entry> {
  readonly id: string;
  readonly lessons: readonly { readonly levels: readonly Entry[] }[];
}

/** A level that has moved to another course since the reference was written is still found. */
export function lookUp<Entry extends { readonly id: string }>(
  reference: string,
  courses: readonly Outline<Entry>[],
): Entry {
  const level = levelNamedBy(reference);
  const lessons = [...courses.filter(({ id }) => referenceTo(id, level) === reference), ...courses].flatMap(
    (one) => one.lessons,
  );
  return (
    lessons.flatMap(({ levels }) => levels).find(({ id }) => id === level) ?? refuse(texts('noSuchBuiltIn'), reference)
  );
}
