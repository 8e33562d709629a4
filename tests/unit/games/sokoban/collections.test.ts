import { describe, expect, it } from 'vitest';
import { readCollection } from '../../../../src/data/curriculum/read-file.ts';
import { readLevels } from '../../../../src/engine.ts';

const A = '#####\n#@$.#\n#####';
const B = '######\n#@ $.#\n######';

describe('a line that looks like part of a board', () => {
  it.each([
    ['a note after it', '#####\n#@$.#  <- start\n#####', 7],
    ['a comment of another language', '#####\n#.$@# // start\n#####', 7],
    ['a number after it', '#####\n#@$.# 2\n#####', 7],
    ['a note on every row', '##### top\n#@$.# middle\n##### bottom', 6],
    ['words before it', '#####\nrow 2: #@$.#\n#####', 7],
    ["an email's quoting", '> #####\n> #@$.#\n> #####', 6],
    ['quotation marks', '"#####",\n"#@$.#",\n"#####"', 6],
    ['no wall at its end', '#####\n#@$. oops\n#####', 7],
    ['walls of another character', 'XXXXX\nX@$.X\nXXXXX', 7],
    ['run-length coding and a note', '5#|#@$.#|5#  easy', 6],
    ['a note, above a board that is whole without it', `##### roof\n${A}`, 6],
    ['a note, below a board that is whole without it', `${A}\n#  #  <- cellar`, 9],
    ['a word in it', `${A}\n#abc#\n#####`, 9],
  ])('is named by its number if it has %s, and the other boards open', (_, bad, line) => {
    const { levels, problems } = readCollection(`; One\n${A}\n\n${bad}\n\n; Three\n${B}`);
    expect(levels.map(({ title }) => title)).toEqual(['One', 'Three']);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(`, line ${line}: .* looks like a row`),
    ]);
  });

  it('is reported when it is in the only board, and is read once the advice is followed', () => {
    expect(() => readLevels('#####\n#@$.#  <- start\n#####')).toThrow(/line 2: "#@\$\.# {2}<- start".*put ; before/);
    expect(readLevels('#####\n#@$.#  ; <- start\n#####')).toHaveLength(1);
  });

  it.each([
    ['an empty room', '#####\n#   #\n#####', /no player/],
    ['pieces with no walls', '@$.', /at least 3 rows/],
  ])('is reported in %s', (_, bad, cause) => expect(() => readLevels(`${A}\n\n${bad}`)).toThrow(cause));

  it('is no title when its board has been commented out', () =>
    expect(readLevels(`; #####\n; #@$.# old\n; #####\n\n${B}`)[0].title).toBe('1'));

  it.each([
    'Level #1',
    '### Level 1',
    '## "First" ##',
    '*** Set #1 ***',
    '####\n# by me@example.org #\n####\n',
    'Symbols: # @ $ . * +',
    'The pattern #$# cannot be pushed.\n',
    '# # ###\n### # #\n# # ###\n',
    '```text',
  ])('is not seen in %j', (words) => expect(readLevels(`${words}\n${A}`)).toMatchObject([{ boards: [A.split('\n')] }]));
});

describe('an .slc collection', () => {
  const level = (attributes, board) =>
    `<Level ${attributes}>\n${board.replace(/.+/g, (row) => `  <L>${row}</L>`)}\n</Level>`;
  const slc = (...levels) =>
    `\ufeff<?xml version="1.0" encoding="ISO-8859-1"?>\n<SokobanLevels>\n<Title>Nuts &amp; bolts</Title>
     <LevelCollection Copyright="Class 3">\n${levels.join('\n')}\n</LevelCollection></SokobanLevels>`;
  const INDENTED = '  ####\n###@ #\n# .$ #\n######';

  it('gives the boards of the plain form, with their titles and authors', () => {
    const text = slc(level('Id="Caf&#233;"', INDENTED), '<!-- next -->', level("Copyright='Class 4'", B));
    const [first, second] = readLevels(`${INDENTED}\n\n${B}`);
    expect(readCollection(text.replaceAll('\n', '\r\n'))).toEqual({
      title: 'Nuts & bolts',
      author: 'Class 3',
      levels: [
        { ...first, title: 'Café', author: 'Class 3' },
        { ...second, author: 'Class 4' },
      ],
      problems: [],
    });
  });

  it('names a bad board by its title and line, and opens the rest', () => {
    const { levels, problems } = readCollection(slc(level('Id="One"', A), level('Id="Two"', A.replace('@', ' '))));
    expect([levels.length, problems[0].message]).toEqual([
      1,
      expect.stringMatching(/^level "Two", line 10: .*no player/),
    ]);
  });

  it.each([
    ['that was cut short', slc(level('Id="One"', A)).slice(0, -40), /not valid XML/],
    ['with a bare ampersand', slc(level('Id="A & B"', A)), /^line 5: .*&amp;/],
    ['that is nested without end', `<SokobanLevels>${'<a>'.repeat(100_000)}`, /not valid XML/],
  ])('is refused %s', (_, text, cause) => expect(() => readLevels(text)).toThrow(cause));
});
