import { afterEach, beforeEach, expect, it } from 'vitest';
import { readSource } from '../../../../src/app/tag/source.ts';
import { levelsOf } from '../../../../src/data/curriculum/course.ts';
import { carryOverDrafts, keepFile, openedFiles } from '../../../../src/data/library/opened-files.ts';
import { Progress } from '../../../../src/data/progress/progress.ts';
import { NO_WORK } from '../../../../src/data/progress/records.ts';

const [A, B, C] = ['5#|#@$.#|5#', '6#|#@-$.#|6#', '7#|#@--$.#|7#'];
const courseOf = async (name, ...boards) => (await readSource(boards.join('\n\n'), name, '')).course;
const placeIn = (course, index) => ({ course: course.id, level: levelsOf(course)[index].id });
/** As release 0.1 stored them. */
const win = (place) => ({ ...place, version: 1, id: 'w', at: 1, puzzle: 'p', shown: { outcome: 'win', stars: 3 } });
const moves = (place, presses) => ({ ...place, version: 1, at: 1, presses });

let progress;
beforeEach(() => (progress = new Progress('ann')).loaded);
afterEach(() => progress.disconnect());

it('carries the marks and moves of a board to an edition in which it has moved', async () => {
  const [old, edited] = [await courseOf('set.txt', A, B), await courseOf('set.txt', C, B, `; New name\n${A}`)];
  await progress.merge({ ...NO_WORK, attempts: [win(placeIn(old, 0))], drafts: [moves(placeIn(old, 1), 'east')] });
  await carryOverDrafts(progress, [edited]);
  expect([0, 1, 2].map((index) => progress.starsAt(placeIn(edited, index)))).toEqual([0, 0, 3]);
  expect(progress.draftsAt(placeIn(edited, 1))).toMatchObject([{ presses: 'east' }]);
});

it('leaves the moves that a board has of its own', async () => {
  const [one, two] = [await courseOf('one.txt', A, B), await courseOf('two.txt', A, C)];
  await progress.merge({ ...NO_WORK, drafts: [moves(placeIn(one, 0), 'east'), moves(placeIn(two, 0), 'west')] });
  await carryOverDrafts(progress, [one, two]);
  expect(progress.draftsAt(placeIn(two, 0))).toMatchObject([{ presses: 'west' }]);
});

it('shares no marks between two Robot Turtles saves, whose levels have one id', async () => {
  const [one, two] = await Promise.all(
    ['[5,6]', '[5,0,6]'].map((row) => courseOf('save.json', `{"block_map":[${row}]}`)),
  );
  await progress.merge({ ...NO_WORK, attempts: [win(placeIn(one, 0))] });
  expect([one, two].map((course) => progress.starsAt(placeIn(course, 0)))).toEqual([3, 0]);
});

it('replaces only an earlier edition, not another file of that name or with a board in common', async () => {
  for (const [name, ...boards] of [
    ['a.txt', A],
    ['a.txt', B],
    ['b.txt', A, B],
    ['a.txt', A, C],
  ])
    await keepFile(progress, await courseOf(name, ...boards), name);
  const kept = (await openedFiles(progress)).map((course) => `${course.file} ${levelsOf(course).length}`);
  expect(kept.sort()).toEqual(['a.txt 1', 'a.txt 2', 'b.txt 2']);
});
