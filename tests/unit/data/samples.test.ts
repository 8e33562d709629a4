// What the first release wrote. Every later release must pass these as they stand: see docs/embedders/formats.md.
import { readFileSync } from 'node:fs';
import { courses } from 'virtual:curricula';
import { describe, expect, it, vi } from 'vitest';
import { readDraft } from '../../../blocks/draft.ts';
import { readStacks } from '../../../blocks/to-program.ts';
import { offerOf } from '../../../src/core/engine/level.ts';
import { documentOf, levelsOf } from '../../../src/data/curriculum/course.ts';
import { lookUp, referenceTo } from '../../../src/data/curriculum/references.ts';
import { readWholeCourse } from '../../../src/data/library/assignments.ts';
import { myLevels } from '../../../src/data/library/my-levels.ts';
import { unpack } from '../../../src/data/links/packing.ts';
import { routeOfHash } from '../../../src/data/links/route.ts';
import { takeIn } from '../../../src/data/marking/intake.ts';
import { Marker } from '../../../src/data/marking/marker.ts';
import { Progress } from '../../../src/data/progress/progress.ts';
import { hashOf } from '../../../src/data/progress/records.ts';
import { readWorkFile } from '../../../src/data/progress/work-file.ts';
import { readSuspendData } from '../../../src/data/scorm/suspend-data.ts';
import { generateMaze, readLevels, run } from '../../../src/engine.ts';
import { Outbox } from '../../../src/features/classroom/outbox.ts';
import { planIn } from '../../../src/features/mazes/route.ts';
import { backupOf, restore } from '../../../src/features/teacher/backup.ts';
import { joinLink } from '../../../src/features/teacher/live/cards.ts';
import { TeacherStore } from '../../../src/features/teacher/store.ts';
import { puzzleOf } from '../../../src/games/registry/all.ts';
import { courseIn } from '../../../src/node/cli/read-course.ts';

const FOLDER = 'tests/samples/0.1';
const text = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const json = (name) => JSON.parse(text(`${name}.json`));
const level = (name) => readLevels(text(`levels/${name}.json`))[0];
const links = json('links');
const paramsOf = (link) => routeOfHash(links[link]).params;

vi.stubGlobal('navigator', {});

describe('a level', () => {
  it.each([
    ['turtle', undefined, 'on-gem', undefined, 'vJj2r7ZLCAzupGbc'],
    ['language', json('program'), 'on-gem', undefined, 'zwbC0lDzWoMzTX3n'],
    ['predict', { square: { x: 2, y: 0 } }, 'predicted', undefined, 'yI8Sa5R_rK9iH2h_'],
    ['sokoban', undefined, 'boxes-on-goals', undefined, 'SXEO7ZD7qSID_q96'],
    ['pipes', json('recording'), 'all-kicked', 700, '2-kmR4j5SsXisvny'],
    ['santa', undefined, 'all-delivered', 100, 'SlW_vwVdCSJ_ArD8'],
    ['santa-dealt', undefined, 'target-reached', 330, 'xgrQ-jO05R3w9U0a'],
    ['dial', undefined, 'answered', 0, 'kHBZRLowHiNNPqw4'],
    ['dial-party', undefined, 'everyone-called', 180, 'mOjcxD4rGDx8FUfw'],
  ])(
    'of %s is read whole, is won as it was, and has the hash that attempts know it by',
    (name, answer, reason, score, hash) => {
      const read = level(name);
      expect(read).toMatchObject(json(`levels/${name}`));
      const result = run(read, answer ?? read.solution);
      expect([result.outcome, result.reason, result.score]).toEqual(['win', reason, score]);
      expect(hashOf(puzzleOf(read))).toBe(hash);
    },
  );

  it('that came with the lab is still found by its reference', () => {
    for (const [course, ids] of Object.entries(json('built-in-levels'))) {
      expect(ids.map((id) => lookUp(referenceTo(course, id), courses).id)).toEqual(ids);
    }
  });
});

describe('a course', () => {
  it('keeps its options, and finds its levels by reference, inside it and by URL', async () => {
    const course = await courseIn(`${FOLDER}/course.json`);
    const { version, lessons, ...options } = json('course');
    expect(course).toMatchObject({ ...options, lessons: lessons.map(({ levels, ...lesson }) => lesson) });
    expect(
      levelsOf(course)
        .map(({ id }) => id)
        .join(' '),
    ).toBe('one-step inline sample-turtle sample-predict sample-sokoban sample-pipes sample-santa sample-dial');
  });

  it('is the same assignment as a file and as a link', async () => {
    for (const document of [json('assignment'), await unpack(paramsOf('assignment').a)]) {
      expect(await documentOf(await readWholeCourse(document))).toMatchObject({
        id: json('assignment').id,
        title: 'Friday',
        due: '2027-01-15',
        assignment: true,
        lessons: [{ levels: [{ id: 'one-step' }, json('levels/turtle')] }],
      });
    }
  });
});

describe('a link', () => {
  it('holds a level', async () =>
    expect(puzzleOf(await unpack(paramsOf('level').level)).level).toEqual(level('turtle')));

  it('gives the same maze', () =>
    expect(generateMaze(planIn(paramsOf('maze'))).boards).toEqual([
      ['#######', '#v#...#', '#.###.#', '#....*#', '#######'],
    ]));

  it("on a pupil's card is still the way into the class", () =>
    expect(new URL(joinLink('BCDFGH', '48e4bad05a782a8e6d53654c')).hash).toBe(links.join));
});

describe("a pupil's work", () => {
  it('has a draft with every kind of block, and a loose one', () => {
    const puzzle = puzzleOf(level('language'));
    const stacks = readDraft(json('draft').blocks, { vocabulary: puzzle.game, offer: offerOf(puzzle) });
    expect(readStacks(stacks, puzzle.game)).toMatchObject({ program: json('program'), unfinished: null });
    expect(stacks.at(-1)).toMatchObject({ x: 500, y: 1060, pieces: [{ traits: { name: 'right' } }] });
  });

  it('is read whole from "Save my work"', () => expect(readWorkFile(json('work'))).toMatchObject(json('work')));

  it.each([
    ['file', text('hand-in.json')],
    ['link', `https://school.example/${links.handIn}`],
  ])('is marked as it was, from a hand-in %s', async (name, content) => {
    const { handIns, setAside } = await takeIn([{ name, text: () => content }], json('assignment').id);
    expect([handIns.map(({ sender }) => sender.name), setAside]).toEqual([['Ada'], []]);
    const marker = new Marker([puzzleOf(level('turtle'))]);
    const attempts = handIns[0].attempts.toSorted((a, b) => a.at - b.at);
    expect(attempts.map((attempt) => marker.mark(attempt))).toMatchObject([
      null,
      { reason: 'hit-ice', stars: 0, edition: 'current' },
      { reason: 'on-gem', stars: 2, edition: 'current' },
    ]);
  });

  it('that a class server lacked is still sent to it, and the rest is not sent again', async () => {
    const { value } = json('outbox');
    const progress = new Progress('pupil');
    progress.device.table({ name: 'outboxes' }).put(value.pupil, value);
    await progress.merge(json('work'));
    const post = vi.fn(async () => undefined);
    await new Outbox(value.pupil, progress, post).send().finally(() => progress.disconnect());
    const unsent = json('work').attempts.filter(({ level }) => level === 'one-step');
    expect(post.mock.calls).toMatchObject([
      ['a-ticket', { disowned: ['not-mine'] }],
      ['a-ticket', { attempts: unsent, drafts: [], puzzles: [] }],
    ]);
  });

  it('comes back from an LMS', () =>
    expect(readSuspendData(text('suspend-data.txt').trim(), ['one-step', 'garden-path', 'sample-turtle'])).toEqual({
      level: 'garden-path',
      stars: [3, 0, 2],
    }));
});

async function restored(backup) {
  const belongings = { store: new TeacherStore(), progress: new Progress('teacher') };
  await restore(new Blob([JSON.stringify(backup)]), belongings).finally(() => belongings.progress.disconnect());
  return belongings;
}

it("brings back all of a teacher's backup", async () => {
  const belongings = await restored(json('backup'));
  expect(JSON.parse(backupOf(belongings)).kept).toMatchObject(json('backup').kept);
  expect(myLevels(belongings.progress)).toMatchObject(json('backup').levels);
});

describe('what a newer release wrote', () => {
  const newer = (name) => ({ ...json(name), version: 999 });
  it.each([
    ['level', () => readLevels(JSON.stringify(newer('levels/turtle')))],
    ['course', () => readWholeCourse(newer('assignment'))],
    ['link', () => unpack(paramsOf('level').level.replace(/^1/, '999'))],
    ['draft', () => readDraft({ ...json('draft').blocks, version: 999 }, {})],
    ['work file', () => readWorkFile(newer('work'))],
    ['backup', () => restored(newer('backup'))],
  ])('is refused as that, in a %s', (_, read) => expect((async () => read())()).rejects.toThrow(/newer Turtle Lab/));
});
