import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { pack } from '../../../../src/data/links/packing.ts';
import { csvOf } from '../../../../src/data/marking/csv.ts';
import { failedBoardOf } from '../../../../src/data/marking/failed-board.ts';
import { readHandIn, united } from '../../../../src/data/marking/hand-ins.ts';
import { takeIn } from '../../../../src/data/marking/intake.ts';
import { Marker } from '../../../../src/data/marking/marker.ts';
import { matcherFor } from '../../../../src/data/marking/match.ts';
import { placementsOf, registerOf } from '../../../../src/data/marking/register.ts';
import { mistakesAt, rowsOf } from '../../../../src/data/marking/sheet.ts';
import { attempt, puzzle, workFile } from './work.ts';

const PATH = puzzle('>.*', { par: 2 });
const RIGHT = ['forward', 'forward'];
const SHORT = ['forward'];
const handIn = (...args) => readHandIn(workFile(...args), 'monday');
const listOf = (...names) => names.map((name, index) => ({ id: `p${index}`, name }));

function rowsFor(handIns, list = []) {
  const { pupils, attempts } = registerOf(list, placementsOf(list, united(handIns)));
  const marker = new Marker([PATH]);
  return rowsOf(
    pupils,
    [PATH.level],
    attempts.map((one) => ({ ...one, mark: marker.mark(one) })),
  );
}

describe('marking an attempt', () => {
  const mark = (claim, ...editions) => new Marker([PATH], editions).mark(claim);

  it('does not believe what the pupil was shown', () =>
    expect(mark(attempt(PATH, SHORT, { shown: { outcome: 'win', stars: 3 } }))).toMatchObject({
      stars: 0,
      outcome: 'miss',
    }));

  it('runs equal answers once', () => {
    const marker = new Marker([PATH]);
    for (const answer of [RIGHT, SHORT, [...RIGHT], SHORT]) marker.mark(attempt(PATH, answer));
    expect(marker.runs).toBe(2);
  });

  it('gives nothing for a win on a level that the pupil made easier, and says so', () =>
    expect(mark(attempt(puzzle('>*'), SHORT))).toMatchObject({ stars: 0, edition: 'unknown' }));

  it('keeps the stars won on a version that the teacher gave out', () =>
    expect(mark(attempt(puzzle('>*'), SHORT), puzzle('>*'))).toMatchObject({ stars: 3, edition: 'earlier' }));

  it('gives the better mark when the edit made the level easier', () =>
    expect(mark(attempt(puzzle('>..*'), RIGHT), puzzle('>..*')).stars).toBe(3));

  it("does not take another level's earlier version for this one's", () => {
    const other = puzzle('>*', { id: 'other' });
    expect(mark(attempt(other, SHORT, { level: 'path' }), other).stars).toBe(0);
  });

  it('takes no notice of a new title', () =>
    expect(mark(attempt(puzzle('>.*', { par: 2, title: 'New' }), RIGHT)).edition).toBe('current'));

  it('points out the rules of another release', () =>
    expect(mark(attempt(PATH, RIGHT, { rules: 99 })).edition).toBe('unknown'));

  it('counts nonsense as a try that failed', () => {
    for (const answer of [null, 7, ['fly'], { presses: 3 }])
      expect(mark({ ...attempt(PATH, RIGHT), answer })).toMatchObject({ reason: 'unreadable', stars: 0 });
  });

  it('cuts off a program that spins for ages', () => {
    const spin = [{ repeat: 1_000_000, do: ['left'] }, ...RIGHT];
    expect(mark(attempt(PATH, spin))).toMatchObject({ outcome: 'endless', reason: 'too-long' });
  });

  it('marks a prediction by its square', () => {
    const predict = puzzle('>.*', { kind: 'predict', starter: SHORT });
    const stars = (x) => new Marker([predict]).mark(attempt(predict, { square: { x, y: 0 } })).stars;
    expect([stars(1), stars(2)]).toEqual([3, 0]);
  });

  it('gives nothing for a program sent to a level that asks for a prediction', () => {
    const predict = puzzle('>.*', { kind: 'predict', starter: RIGHT });
    expect(new Marker([predict]).mark(attempt(predict, RIGHT)).stars).toBe(0);
  });

  it('finds the board and the square on which a program fails', () => {
    const two = puzzle('', { boards: [['>*'], ['>.*']] });
    const { board, world } = failedBoardOf(two, SHORT);
    expect([board, two.game.squares.heroAt(world)]).toMatchObject([1, { x: 1, y: 0 }]);
  });
});

describe('the sheet', () => {
  it('counts tries up to the first win, and every hint', () => {
    const attempts = [attempt(PATH, SHORT, { hints: 2 }), attempt(PATH, RIGHT, { hints: 1 }), attempt(PATH, SHORT)];
    expect(rowsFor([handIn('Ada', attempts)])[0]).toMatchObject({ stars: 3, tries: 2, hints: 3, isStuck: false });
  });

  it('calls a pupil stuck after five tries with no win', () => {
    const after = (length) =>
      rowsFor([
        handIn(
          'Ada',
          Array.from({ length }, () => attempt(PATH, SHORT)),
        ),
      ])[0].isStuck;
    expect([after(4), after(5)]).toEqual([false, true]);
  });

  it('tells an empty hand-in from none', () =>
    expect(rowsFor([handIn('Ada', [])], listOf('Ada', 'Ben')).map(({ hasHandedIn }) => hasHandedIn)).toEqual([
      true,
      false,
    ]));

  it('is the same in whatever order hand-ins come, and however often', () => {
    const [one, two] = [attempt(PATH, SHORT), attempt(PATH, RIGHT)];
    const all = [
      handIn('Ad', [one], { id: 'a' }),
      handIn('Ada', [one, two], { id: 'a' }),
      handIn('Ben', [attempt(PATH, [])]),
    ];
    const orders = fc.shuffledSubarray([...all, ...all], { minLength: 6 });
    fc.assert(
      fc.property(orders, (order) => void expect(rowsFor(order)).toEqual(rowsFor(all))),
      { seed: 1, numRuns: 30 },
    );
  });

  it('puts first the mistake that most pupils made', () => {
    const stubborn = handIn(
      'Ada',
      [['left'], ['left'], ['left'], SHORT].map((answer) => attempt(PATH, answer)),
    );
    const mistakes = mistakesAt(rowsFor([stubborn, handIn('Ben', [attempt(PATH, SHORT), attempt(PATH, RIGHT)])]), 0);
    expect(mistakes.map(({ example, pupils, runs }) => [example.answer, pupils.length, runs])).toEqual([
      [SHORT, 2, 2],
      [['left'], 1, 3],
    ]);
  });

  it('goes into a spreadsheet with every name and title as text', () => {
    const names = ['=1+1', '＠x', '-2', 'a;=1+1', 'O"Neil, Jo', '髙橋 湊'];
    const stuck = handIn(
      '-2',
      Array.from({ length: 5 }, () => attempt(PATH, SHORT)),
    );
    const csv = csvOf(rowsFor([stuck], listOf(...names)), [{ id: 'path', title: '=A1\nB' }], 'ja');
    const [header, ...lines] = Papa.parse(csv.trimEnd(), { delimiter: ',' }).data;
    expect([csv[0], header[0]]).toEqual(['\ufeff', '氏名']);
    expect(lines.map(([name]) => name)).toEqual(["'=1+1", "'＠x", "'-2", 'a;=1+1', 'O"Neil, Jo', '髙橋 湊']);
    expect(lines[2]).toContain("'=A1\nB");
    expect(csv).toContain('"a;=1+1"');
  });
});

describe('a typed name', () => {
  const list = [
    ...listOf('José García Núñez', "Siobhán O'Neil", 'Min-jun Kim', 'Sam Lee', 'Sam Park'),
    { id: 'h', name: '山田 花子', reading: 'ヤマダ ハナコ' },
  ];
  const fits = (name) => matcherFor(list)(name).map((pupil) => pupil.name);

  it.each([
    ['jose', 'José García Núñez'],
    ['SIOBHAN O’NEIL', "Siobhán O'Neil"],
    ['minjun', 'Min-jun Kim'],
    ['Kim Minjun', 'Min-jun Kim'],
    ['Ｓａｍ　Ｐ.', 'Sam Park'],
    ['山田花子', '山田 花子'],
    ['はなこ', '山田 花子'],
  ])('%s is %s', (typed, listed) => expect(fits(typed)).toEqual([listed]));

  it('fits nobody when it is only like a name', () =>
    expect(['Samuel', 'S', 'Sam Smith', '?'].flatMap(fits)).toEqual([]));

  it('stays two pupils when two hand in under it and there is no list', () =>
    expect(rowsFor([handIn('Sam', [], { id: 'a' }), handIn('Sam', [], { id: 'b' })])).toHaveLength(2));
});

describe('a pile of hand-ins', () => {
  const good = workFile('Ada', [attempt(PATH, RIGHT)]);
  const take = (files) =>
    takeIn(
      Object.entries(files).map(([name, text]) => ({
        name,
        text: () => (typeof text === 'string' ? text : JSON.stringify(text)),
      })),
      'monday',
    );

  it.each([
    ['for another assignment', workFile('Ben', [], { course: 'tuesday' }), /"Ben".*another assignment, "tuesday"/],
    ['from a newer version', { ...good, version: 99 }, /version/],
    ['pasted with words round it', `Here: ${JSON.stringify(good)}`, /not valid JSON/],
    ['cut short', JSON.stringify(good).slice(0, 90), /JSON/],
    ['with a date that cannot be', { ...good, at: 1e18 }, /"at"/],
    ['with no name', { ...good, pupil: undefined }, /no name/],
    [
      'nested without end',
      JSON.stringify(good).replace('["forward","forward"]', '['.repeat(50_000) + ']'.repeat(50_000)),
      /nested/,
    ],
    ['that is a level', PATH.level, /not a pupil's work/],
    ['that is empty', '', /empty/],
    ['that is a zip', 'PK\u0003\u0004', /Unzip/],
  ])('names and sets aside one %s, and takes the rest', async (_, bad, why) => {
    const { handIns, setAside } = await take({ 'bad.json': bad, 'good.json': good });
    expect(handIns.map(({ sender }) => sender.name)).toEqual(['Ada']);
    expect(setAside.map(({ message }) => message)).toEqual([expect.stringMatching(/^bad\.json: /)]);
    expect(setAside[0].message).toMatch(why);
  });

  it('finds links that a mail program wrapped, and says which one it cut', async () => {
    const link = `https://example.org/#/hand-in?work=${await pack(good)}`;
    const wrapped = link.replace(/.{70}/g, '$&\n> ');
    const { handIns, setAside } = await take({ mail: `Hello!\n${link.slice(0, -40)}\n${wrapped}. Bye` });
    expect(handIns).toHaveLength(1);
    expect(setAside[0].message).toMatch(/^mail, link 1: This link was cut short/);
  });
});
