import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../../src/core/input/limits.ts';
import { readLevels, run } from '../../../../src/engine.ts';
import { garden } from '../../levels.ts';

const read = (level) => readLevels(JSON.stringify(level))[0];

describe('a level as people type it', () => {
  const clean = read(garden('>bi ~.*'));
  it('may have empty rows, spaces, capitals and full-width signs', () =>
    expect(read({ ...garden(''), game: 'Turtle', boards: [['', ' > B I', '～．＊ ', '']] })).toEqual(clean));
  it('may come from Notepad', () =>
    expect(readLevels(`\ufeff${JSON.stringify(clean, null, 2).replaceAll('\n', '\r\n')}`)).toEqual([clean]));
  it('may spell blocks in any case', () =>
    expect(run(garden('>*', { blocks: ['Forward'] }), ['FORWARD']).outcome).toBe('win'));
});

describe('a broken level', () => {
  it.each([
    [garden(['>*', '>*. ..x']), /^board 2: row 2, column 3: "x" is not a tile\. Use one of/],
    [garden('>.* ..'), /Row 2 has 2 squares, but row 1 has 3/],
    [garden('>.<*'), /row 1, column 3: This is a second turtle/],
    [garden('>*'.padEnd(LIMITS.boardSide + 1, '.')), /limit is 2001/],
    [garden('>*', { version: 2 }), /not version 2/],
    [garden('>*', { id: undefined }), /"id" is missing/],
    [garden('>*', { blocks: ['forward', 'fly'] }), /"blocks\[2\]": "fly" does not fit.*"laser"/],
    [garden('>*', { maxBlocks: -1 }), /"maxBlocks": -1/],
    [garden('>*', { max_blocks: 3 }), /"max_blocks" is not a field. Write it as "maxBlocks"/],
    [garden('>*', { kind: 'fix' }), /needs a "starter"/],
    [garden('>*', { solution: ['forward', 'fly'] }), /"solution": block 2: "fly" is not an action/],
    [{ version: 1, id: 'course', lessons: [] }, /a course, not a level/],
  ])('is refused with its place and cause: %#', (level, message) => expect(() => read(level)).toThrow(message));

  it('can be explained in Japanese', () => {
    expect.assertions(1);
    try {
      read(garden('>x*'));
    } catch (error) {
      expect(error.phrase('ja')).toMatch(/^盤 1: 1 行 2 列: "x" というタイルはありません/);
    }
  });

  it.each([
    ['', /empty/],
    ['{"version": 1,', /not valid JSON/],
    ['Dear parents', /neither/],
    [' '.repeat(LIMITS.fileSize + 1), /20 MB/],
  ])('may not be a level at all: %#', (text, message) => expect(() => readLevels(text)).toThrow(message));
});

describe('a broken program', () => {
  const deep = (wrap, inside) => Array.from({ length: 10_000 }).reduce(wrap, inside);
  it.each([
    [null, /A program is a list/],
    [['left', 7], /block 2: 7 is not a statement/],
    [[{ repeat: 2.5, do: [] }], /"repeat" cannot count to 2.5/],
    [[{ repeat: LIMITS.count + 1, do: [] }], /from 0 to 1000000/],
    [[{ repeat: 2 }], /needs a list of statements in "do"/],
    [[{ if: 'onGem', do: [], els: [] }], /"els" does not belong in "if"/],
    [[{ if: 'toString', do: [] }], /"toString" is not a condition/],
    [[{ repeat: 1, do: [{ define: 'f', do: [] }] }], /block 2: The function "f" is defined inside/],
    [
      [
        { define: 'f', do: [] },
        { define: 'f', do: [] },
      ],
      /defined twice/,
    ],
    [['left', { call: 'g' }, 'left'], /block 2: There is no function called "g"/],
    [deep((body) => [{ repeat: 1, do: body }], []), /nested more than 100 deep/],
    [[{ if: deep((inner) => ({ not: inner }), 'onGem'), do: [] }], /nested more than 100 deep/],
    [{ presses: 'forward*999999999999' }, /longer than 216000 steps/],
    [{ presses: 'left+right' }, /Press 1, "left\+right"/],
  ])('is refused with its place and cause: %#', (program, message) =>
    expect(() => run(garden('>*'), program)).toThrow(message),
  );
});
