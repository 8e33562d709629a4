import { courses } from 'virtual:curricula';
import { describe, expect, it } from 'vitest';
import { refuse } from '../../../../src/core/input/input-error.ts';
import { levelsOf, readCourse } from '../../../../src/data/curriculum/course.ts';
import { isOpen, levelAfter, levelToContinue } from '../../../../src/data/curriculum/sequence.ts';
import { garden } from '../../levels.ts';

const level = (id) => garden('>*', { id });
const files = async (url) => (url === 'b.json' ? level('b') : refuse(() => 'It is not there.'));
const course = (lessons, more = {}) => readCourse({ version: 1, id: 'course', lessons, ...more }, files);
const won =
  (...ids) =>
  (id) =>
    ids.includes(id);

describe('a course', () => {
  it('holds levels whole or by URL', async () => {
    const read = await course([{ id: 'one', levels: [level('a'), 'b.json'] }]);
    expect(await Promise.all(levelsOf(read).map((entry) => entry.load()))).toEqual([level('a'), level('b')]);
  });

  const lesson = (id, more = {}) => ({ id, levels: [level(id)], ...more });
  it.each([
    [[{ id: 'one', levels: ['lost.json'] }], /^lesson "one": lost.json: It is not there/],
    [[{ id: 'one', levels: [level('a'), { ...level('c'), game: 'chess' }] }], /lesson "one": level 2: "game": "chess"/],
    [[lesson('a'), { id: 'two', levels: [level('a')] }], /Two levels have the id "a"/],
    [[lesson('a', { after: ['z'] })], /lesson "a": "after" names the lesson "z"/],
    [[lesson('a'), lesson('b', { after: ['c'] }), lesson('c', { after: ['b'] })], /"b", "c" wait on each other/],
    [[lesson('a', { Optional: ['a'] })], /"Optional" is not a field. Write it as "optional"/],
    [[], /"lessons": Its length is 0/],
  ])('is refused with the place and the cause: %#', (lessons, message) =>
    expect(course(lessons)).rejects.toThrow(message),
  );
});

describe('what opens what', () => {
  const lessons = [
    { id: 'one', levels: ['a', 'b', 'c'].map(level), optional: ['b'] },
    { id: 'two', levels: [level('d')], after: ['one'] },
  ];
  const open = (read, hasWon) => [...'abcd'].filter((id) => isOpen(read, id, hasWon)).join('');

  it('leaves levels free, and holds a lesson until the one before is finished', async () => {
    const read = await course(lessons);
    expect([open(read, won()), open(read, won('a', 'c'))]).toEqual(['abc', 'abcd']);
  });

  it('keeps the order where the course asks, but never waits for an optional level', async () => {
    const read = await course(lessons, { inOrder: true });
    expect([open(read, won()), open(read, won('a'))]).toEqual(['a', 'abc']);
    expect(levelAfter(read, 'c', won('c'))).toBeUndefined();
  });

  it('continues at the first level still to win, from the one played last', async () => {
    const read = await course(lessons);
    expect([levelToContinue(read, won('b'), 'b').id, levelToContinue(read, won('c'), 'c').id]).toEqual(['c', 'a']);
  });
});

describe('the built-in courses', () => {
  const levelFiles = Object.values(import.meta.glob('/curricula/levels/**/*.json', { eager: true, import: 'default' }));

  it('reach every level file, once', async () => {
    const reached = await Promise.all(courses.flatMap(levelsOf).map((entry) => entry.load()));
    expect(reached.map(({ id }) => id).sort()).toEqual(levelFiles.map(({ id }) => id).sort());
  });

  it('come out of their packed outline as they were written', async () => {
    const written = import.meta.glob('/curricula/courses/*.json', { eager: true, import: 'default' });
    const outlined = ({ id, game, title, kind }) => ({ id, game, title, ...(kind === 'project' && { kind }) });
    const withoutLevels = (course) => ({
      ...course,
      lessons: course.lessons.map((one) => ({ ...one, levels: one.levels.length })),
    });
    for (const course of courses) {
      expect(withoutLevels(course)).toEqual(withoutLevels(written[`/curricula/courses/${course.id}.json`]));
      for (const { load, ...entry } of levelsOf(course)) expect(entry).toEqual(outlined(await load()));
    }
  });
});
