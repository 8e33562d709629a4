import 'fake-indexeddb/auto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readHandIn, united } from '../../../../src/data/marking/hand-ins.ts';
import { Marker } from '../../../../src/data/marking/marker.ts';
import { rowsOf } from '../../../../src/data/marking/sheet.ts';
import { MOST_WRITERS } from '../../../../src/data/progress/drafts.ts';
import { Progress } from '../../../../src/data/progress/progress.ts';
import { NO_WORK } from '../../../../src/data/progress/records.ts';
import { readWorkFile, workFileOf } from '../../../../src/data/progress/work-file.ts';
import { unstoredProgress, untilTestEnds } from '../../storage.ts';
import { attempt, puzzle } from '../marking/work.ts';

const PATH = puzzle('>.*');
const PLACE = { course: 'monday', level: 'path' };
const ADA = { id: 'ada', name: 'Ada', picture: 'cat' };
const [MISS, WIN] = [['forward'], ['forward', 'forward']];

vi.stubGlobal('navigator', {});
afterEach(() => vi.restoreAllMocks());

const edit = (progress, presses) => progress.saveDraft(PLACE, { presses }, progress.draftsAt(PLACE)[0]);
const shown = (progress) => progress.draftsAt(PLACE).map(({ presses }) => presses);
const fileOf = async (progress) => JSON.parse(JSON.stringify(workFileOf(await progress.work(), ADA, { id: 'monday' })));
const carry = async (from, to) => to.merge(readWorkFile(await fileOf(from)));
const play = (progress, answer, at = 1) => progress.record(attempt(PATH, answer, { at }), PATH.level);

function triesIn(...files) {
  const [{ attempts }] = united(files.map((file) => readHandIn(file, 'monday')));
  const marked = attempts.map((one) => ({ ...one, pupil: 'ada', mark: new Marker([PATH]).mark(one) }));
  return rowsOf([ADA], [{ id: 'path' }], marked)[0].tries;
}

describe('a draft in a work file', () => {
  it('replaces the one that it was built on, though its clock is behind', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    edit(school, 'begun');
    const old = readWorkFile(await fileOf(school));
    await home.merge(old);
    vi.spyOn(Date, 'now').mockReturnValue(1);
    edit(home, 'finished');
    await carry(home, school);
    await school.merge(old);
    expect(shown(school)).toEqual(['finished']);
  });

  it('is kept beside one that has moved on too, and both devices show the same', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    edit(school, 'begun');
    await carry(school, home);
    edit(school, 'at school');
    for (const presses of ['at', 'at home']) edit(home, presses);
    await carry(home, school);
    await carry(school, home);
    expect([shown(school), shown(home)]).toEqual(Array(2).fill(['at home', 'at school']));
  });

  it('of the first release replaces nothing, and does not come back once it is built on', async () => {
    const progress = unstoredProgress();
    const released = { ...NO_WORK, drafts: [{ version: 1, ...PLACE, at: 8e15, presses: 'old file' }] };
    await progress.merge(released);
    edit(progress, 'built on it');
    await progress.merge(released);
    expect(shown(progress)).toEqual(['built on it']);
    await progress.merge({ ...NO_WORK, drafts: [{ ...released.drafts[0], presses: 'another' }] });
    expect(shown(progress)).toEqual(['built on it', 'another']);
  });

  it('can still be read after any number of visits', async () => {
    const [one, other] = [unstoredProgress(), unstoredProgress()];
    for (let visit = 0; visit < MOST_WRITERS; visit++) {
      edit(one, `one ${visit}`);
      await carry(one, other);
      edit(other, `other ${visit}`);
      await carry(other, one);
    }
    expect(shown(one)).toEqual([`other ${MOST_WRITERS - 1}`]);
  });
});

it('keeps what two tabs make of one draft at once', async () => {
  const one = unstoredProgress();
  const other = untilTestEnds(new Progress(one.owner));
  edit(one, 'begun');
  await expect.poll(() => shown(other)).toEqual(['begun']);
  edit(one, 'in one');
  edit(other, 'in the other');
  for (const tab of [one, other]) await expect.poll(() => shown(tab)).toEqual(['in the other', 'in one']);
});

describe('the tries in hand-ins', () => {
  it('are counted in the order that they were made, across devices whose clocks disagree', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    await play(school, MISS, 900);
    await play(school, MISS, 800);
    await carry(school, home);
    await play(home, WIN, 20);
    await play(home, MISS, 10);
    expect(triesIn(await fileOf(home), await fileOf(school))).toBe(3);
  });

  it('leave out what was disowned since an earlier hand-in, as does a device that opens that one', async () => {
    const [ada, ben] = [unstoredProgress(), unstoredProgress()];
    await play(ada, WIN);
    const early = await fileOf(ada);
    await ada.giveAway(0, ben);
    await ada.merge(readWorkFile(early));
    expect([ada.starsAt(PLACE), ben.starsAt(PLACE), triesIn(await fileOf(ada), early)]).toEqual([0, 3, 0]);
  });
});

it('puts back the draft that a stretch of the first release replaced', async () => {
  const [ada, ben] = [unstoredProgress(), unstoredProgress()];
  const released = (presses) => ({ version: 1, ...PLACE, at: 1, presses });
  await ada.merge({ ...NO_WORK, drafts: [released('his')] });
  ada.choose('stretches', [{ ...PLACE, from: Date.now(), pause: 0, before: released('hers'), attempts: [] }]);
  await ada.giveAway(0, ben);
  expect([shown(ada), shown(ben)]).toEqual([['hers'], ['his']]);
});
