// What the server makes of work from several devices, and from pages of the first release.
import { describe, expect, it } from 'vitest';
import { disownedReceipt, draftReceipt } from '../../src/data/api/receipts.ts';
import { API_LIMITS } from '../../src/data/api/terms.ts';
import { rowsOf } from '../../src/data/marking/sheet.ts';
import { runningSchool } from './running.ts';
import { attemptAt, draftAt, LEVEL, marksOf, send, SHORT, signIn, WIN } from './school.ts';
import { query } from './server.ts';

const school = runningSchool();

const NEXT_YEAR = Date.now() + 365 * 24 * 3_600_000;
const post = (pupil, body) => pupil.call('POST /api/work', { body });
const read = (pupil, part = 'whole-work') => pupil.call(`GET /api/pupils/:pupil/${part}`, { params: pupil.params });
const blocksIn = ({ drafts }) => drafts.map(({ blocks }) => blocks.workspace);
const revised = (workspace, writer, serial, seen = {}) => ({
  ...draftAt(1, workspace),
  version: 2,
  revision: { writer, serial, seen },
});

describe('drafts', () => {
  it('of the first release replace the last from the same device, whatever their dates', async () => {
    const { ada } = await school.lesson();
    for (const draft of [draftAt(NEXT_YEAR, 'first'), draftAt(Date.now(), 'second')])
      await post(ada, { drafts: [draft] });
    expect(blocksIn(await read(ada))).toEqual(['second']);
  });

  it('of the first release are both kept from two devices, and sending one again changes nothing', async () => {
    const { room, ada } = await school.lesson();
    const [first, second] = [draftAt(NEXT_YEAR, 'first'), draftAt(Date.now(), 'second')];
    await post(ada, { drafts: [first] });
    await post(await signIn(school.url, room, room.pupils[0]), { drafts: [second] });
    await post(ada, { drafts: [first] });
    expect(blocksIn(await read(ada))).toEqual(['second', 'first']);
    expect((await read(ada, 'work')).drafts).toEqual([second]);
  });

  it('give way only to one that was built on them, in whatever order they come', async () => {
    const { ada } = await school.lesson();
    for (const draft of [revised('on x', 'y', 3, { x: 2 }), revised('apart', 'z', 2, { x: 1 }), revised('x', 'x', 2)])
      await post(ada, { drafts: [draft] });
    expect(blocksIn(await read(ada))).toEqual(['on x', 'apart']);
  });

  it('are refused past their limit on one level, and those that are there can still be edited', async () => {
    const { ada } = await school.lesson();
    await post(ada, {
      drafts: Array.from({ length: API_LIMITS.draftsOfLevel }, (_, index) => revised(index, `w${index}`, 1)),
    });
    expect((await ada.try('POST /api/work', { body: { drafts: [revised('more', 'more', 1)] } })).status).toBe(409);
    await post(ada, { drafts: [revised('edited', 'w0', 2)] });
    expect(blocksIn(await read(ada))[0]).toBe('edited');
  });

  it('of two pupils who are merged are both kept', async () => {
    const { teacher, ada, ben } = await school.lesson();
    await post(ada, { drafts: [revised('hers', 'x', 1)] });
    await post(ben, { drafts: [revised('his', 'y', 2)] });
    await teacher.call('POST /api/pupils/:pupil/merge', { params: ada.params, body: { from: ben.id } });
    expect(blocksIn(await read(ada))).toEqual(['his', 'hers']);
  });
});

describe('tries', () => {
  const triesIn = async ({ teacher, room }) => rowsOf(room.pupils, [LEVEL], await marksOf(teacher, room))[0].tries;

  it('are counted in the order of their serials', async () => {
    const lesson = await school.lesson();
    await send(lesson.ada, { ...attemptAt(WIN), at: 1, serial: 3 });
    for (const serial of [4, 2, 1]) await send(lesson.ada, { ...attemptAt(SHORT), serial });
    expect(await triesIn(lesson)).toBe(3);
  });

  it('are counted in the order of their arrival when they have none', async () => {
    const lesson = await school.lesson();
    await send(lesson.ada, { ...attemptAt(SHORT), at: NEXT_YEAR });
    await send(lesson.ada, attemptAt(SHORT), { ...attemptAt(WIN), at: 2 }, { ...attemptAt(SHORT), at: 1 });
    expect(await triesIn(lesson)).toBe(3);
  });
});

describe('a disowned attempt', () => {
  it('does not come back, whether it is sent before or after', async () => {
    const { ada } = await school.lesson();
    const [before, after] = [attemptAt(WIN), attemptAt(WIN)];
    await send(ada, before);
    await post(ada, { disowned: [before.id, after.id] });
    await send(ada, before, after);
    const { attempts, disowned } = await read(ada);
    expect([attempts, disowned.toSorted()]).toEqual([[], [before.id, after.id].toSorted()]);
  });

  it('that its maker has under the same id counts once when the two are merged', async () => {
    const { teacher, room, ada, ben } = await school.lesson();
    const attempt = attemptAt(WIN);
    await send(ben, attempt);
    await post(ada, { disowned: [attempt.id] });
    await teacher.call('POST /api/pupils/:pupil/merge', { params: ada.params, body: { from: ben.id } });
    await post(ada, { disowned: [attempt.id] });
    await send(ben, attempt);
    expect(await marksOf(teacher, room)).toMatchObject([{ mark: { stars: 3 } }]);
  });
});

it('gives a ticket the receipts of its own pupil, and none of their work', async () => {
  const { ada, ben } = await school.lesson();
  const [attempt, draft] = [attemptAt(WIN), revised('secret', 'x', 1)];
  await post(ada, { attempts: [attempt], drafts: [draft], disowned: ['gone'] });
  expect(await ada.call('GET /api/work/receipts')).toEqual({
    receipts: [attempt.id, disownedReceipt('gone'), draftReceipt(draft)],
  });
  expect(await ben.call('GET /api/work/receipts')).toEqual({ receipts: [] });
});

it("tells only a pupil's own ticket that they were removed", async () => {
  const { teacher, ada, ben } = await school.lesson();
  await teacher.call('PATCH /api/pupils/:pupil', { params: ada.params, body: { isRemoved: true } });
  const standingBy = async ({ ticket }) =>
    (await ben.call('POST /api/session/standing', { body: { pupil: ada.id, ticket } })).standing;
  expect([await standingBy(ada), await standingBy(ben)]).toEqual(['removed', 'forgotten']);
});

it('makes a lost ticket good again only for its own pupil, and only as it was signed', async () => {
  const { ada, ben } = await school.lesson();
  await query(school.store, `delete from tokens where pupil_id = '${ada.id}'`);
  const standingOf = async ({ id }, ticket) =>
    (await ben.call('POST /api/session/standing', { body: { pupil: id, ticket } })).standing;
  for (const [pupil, ticket] of [
    [ben, ada.ticket],
    [ada, `9${ada.ticket}`],
    [ada, ada.ticket.slice(0, -1)],
    [ada, ''],
  ])
    expect(await standingOf(pupil, ticket)).toBe('forgotten');
  expect((await ada.try('GET /api/work/receipts')).status).toBe(401);
  expect(await standingOf(ada, ada.ticket)).toBe('restored');
  await send(ada, attemptAt(WIN));
});
