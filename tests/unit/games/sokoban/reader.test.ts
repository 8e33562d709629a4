import { describe, expect, it } from 'vitest';
import { readCollection } from '../../../../src/data/curriculum/read-file.ts';
import { readLevels } from '../../../../src/engine.ts';

const ROWS = [' #####', '##@$.#', '#  * #', '######'];
const A = ROWS.join('\n');
const B = '######\n#@ $.#\n######';
const titles = (text) => readLevels(text).map(({ title }) => title);

describe('a board', () => {
  it.each([
    ['Windows line ends and a byte order mark', `\uFEFF${ROWS.join('\r\n')}\r\n`],
    ['old Mac line ends', ROWS.join('\r')],
    ['indentation and trailing spaces', ROWS.map((row) => `\t  ${row}  `).join('\n')],
    ['dashes and underscores', '_#####__\n##@$.#\n#--*-#\n######'],
    ['letters', ' #####\n##pb.#\n#  B #\n######'],
    ['spaces that do not break', A.replaceAll(' ', '\u00a0')],
    ['run-length coding', '-5#|2#@$.#|#2-*-#|2(3#)|'],
    ['run-length coding on several lines', '-5#|2#@$.#|\n#2-*-#\n6#'],
    ['comments beside it', A.replace('.#', '.# ; start here')],
    ['rules above and below', `------\n${A}\n------`],
    ['a banner', `##########\n# My set #\n##########\n\n${A}`],
    ['a diagram in a comment', `${A}\nComment:\n###\n#$#\nComment-End:`],
    ['a saved solution', `${A}\n\nSolution\nR`],
  ])('reads the same with %s', (_, text) => {
    expect(readLevels(text)).toMatchObject([{ id: readLevels(A)[0].id, boards: [ROWS], byHand: true }]);
  });

  it('may have an empty row, and a wall of boxes on goals', () => {
    const rows = ['##**#', '#@$.#', '#####', '', '###'];
    expect(readLevels(rows.map((row) => row || '-').join('\n'))[0].boards).toEqual([rows]);
  });

  it('keeps its id when the file is reordered, and shares it with no copy', () => {
    const ids = (...boards) => readLevels(boards.join('\n\n')).map(({ id }) => id);
    expect(ids(B, A)).toEqual(ids(A, B).reverse());
    expect(new Set(ids(A, A, B)).size).toBe(3);
  });
});

describe('titles', () => {
  it.each([
    ['comments above', `; Set\n\n; One\n\n${A}\n\n; Two\n\n${B}`],
    ['bare lines above', `One\n${A}\n\nTwo\n${B}\n\nThe end`],
    ['lines above with no gaps', `One\n${A}\nTwo\n${B}`],
    ['comments below', `${A}\n; One\n\n${B}\n; Two`],
    ['comments below after a gap', `${A}\n\n; One\n\n${B}\n\n; Two`],
    ['properties below', `Title: Set\n\n${A}\nTitle: One\n\n${B}\ntitle : Two`],
    ['properties below after a gap', `Title: Set\n\n${A}\n\nTitle: One\n\n${B}\n\nTitle: Two`],
    ['properties below with no gaps', `${A}\nTitle: One\n${B}\nTitle: Two`],
    ['properties above', `Title: Set\n\nTitle: One\n\n${A}\n\nTitle: Two\n\n${B}`],
    ['properties in comments', `Level 1\n;Title: One\n${A}\n\nLevel 2\n;Title: Two\n${B}`],
    ['lines above, with solutions', `:: Notes\n\nOne\n\n${A}\n\nSolution\nR\n\nTwo\n\n${B}\n\nSolution\nrR`],
  ])('are found in %s', (_, text) => expect(titles(text)).toEqual(['One', 'Two']));

  it('may be numbers that look like rows', () => expect(titles(`# 7\n${A}\n\n8.\n${B}`)).toEqual(['7', '8.']));
  it('are numbers where there are none', () => expect(titles(`${A}\n-----\n${B}`)).toEqual(['1', '2']));

  it("keeps the collection's title and author apart from a board's", () => {
    expect(readCollection(`Title: Set\nAuthor: Class 3\n\n${A}\n\n${B}\nTitle: Two\nAuthor: Class 4`)).toMatchObject({
      title: 'Set',
      author: 'Class 3',
      levels: [
        { title: '1', author: 'Class 3' },
        { title: 'Two', author: 'Class 4' },
      ],
    });
  });

  it("does not give the first board's author to the rest", () => {
    const { levels } = readCollection(`One\nAuthor: Class 3\n${A}\n\nTwo\n${B}`);
    expect(levels.map(({ author }) => author)).toEqual(['Class 3', undefined]);
  });
});

describe('a bad board', () => {
  it.each([
    ['#####\n# $.#\n#####', /no player/],
    ['######\n#@@$.#\n######', /row 2, column 3: This is a second player/],
    ['######\n#@$$.#\n######', /2 boxes and 1 goal\./],
    ['####\n#@ #\n####', /no box/],
    ['## ###\n#@ $.#\n######', /row 1, column 3: .*gap/],
    ['######\n#@$.\n######', /row 2, column 4: .*gap/],
    ['######\n #@$.#\n #   #\n   ###', /gap/],
    ['######\n#@x$.#\n######', /row 2, column 3: "x" is not a tile/],
    ['#####\n\n#@$.#\n\n#####', /empty line ends a board/],
    ['5#|#@$.#|2(5#', /run-length/],
    ['99999999999999999999#|#@$.#|5#', /2001/],
    ['999(999(999(999#)))|#@$.#|5#', /2001/],
    ['3000#|#@$.#|5#', /2001/],
  ])('%j is named by title and line, and the rest open', (bad, cause) => {
    const text = `; One\n${A}\n\n; Broken\n${bad}\n\n; Three\n${B}`;
    const { levels, problems } = readCollection(text);
    expect(levels.map(({ title }) => title)).toEqual(['One', 'Three']);
    expect(problems).toHaveLength(1);
    expect(problems[0].message).toMatch(/^level "Broken", line (8|10): /);
    expect(() => readLevels(text)).toThrow(cause);
  });

  it('cannot make a small file stand for a vast one', () =>
    expect(() => readCollection('2000(2000#|)#@\n\n'.repeat(100))).toThrow(/20000000 squares/));

  it('is not seen in prose', () => expect(() => readLevels('Item #1 costs $5.')).toThrow(/neither/));
});
