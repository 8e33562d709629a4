import { describe, expect, it } from 'vitest';
import { readWorkFile } from '../../src/data/progress/work-file.ts';
import { KEYS } from '../../src/node/server/database/tables.ts';
import { runningSchool } from './running.ts';
import {
  assign,
  ASSIGNMENT,
  attemptAt,
  classOf,
  draftAt,
  LEVEL,
  marksOf,
  PLACE,
  send,
  SHORT,
  signIn,
  WIN,
} from './school.ts';
import { query } from './server.ts';

const school = runningSchool();

const detailOf = ({ params }) => school.teacher.call('GET /api/classes/:class', { params });
const namesIn = async (room) => (await detailOf(room)).pupils.map(({ name }) => name);
const change = ({ params }, body) => school.teacher.call('PATCH /api/pupils/:pupil', { params, body });
const pupilSessionOf = async (pupil) => (await pupil.call('GET /api/session')).desk;

async function importList({ params }, names) {
  const body = { pupils: names.map((name) => ({ name })) };
  return (await school.teacher.call('POST /api/classes/:class/list', { params, body })).rows.map(
    ({ status }) => status,
  );
}

async function tablesThatName(id) {
  const tables = Object.keys(KEYS);
  const dumps = await Promise.all(tables.map((table) => query(school.store, `select * from ${table}`)));
  return tables.filter((_, index) => JSON.stringify(dumps[index]).includes(id));
}

describe("a class's list", () => {
  it('doubles nobody when it is imported again, however it is spelt, and keeps namesakes apart', async () => {
    const room = await classOf(school.teacher, ['Zoë Hart', 'Sam', 'Sam', '山田 太郎']);
    expect(await importList(room, ['HART, Zoe', 'sam', 'Sam', 'Sam', '山田太郎'])).toEqual([
      'known',
      'known',
      'known',
      'new',
      'known',
    ]);
    const { pupils } = await detailOf(room);
    expect(pupils.slice(0, 4)).toEqual(room.pupils);
    expect(new Set(pupils.filter(({ name }) => name === 'Sam').map(({ picture }) => picture)).size).toBe(3);
  });

  it('doubles nobody when it is imported twice at once', async () => {
    const room = await classOf(school.teacher, []);
    await Promise.all([1, 2, 3].map(() => importList(room, ['Ada', 'Ben'])));
    expect(await namesIn(room)).toEqual(['Ada', 'Ben']);
  });

  it('keeps a name as text', async () => {
    const name = `<b>"O'Neil"; drop table pupils; -- $1 ? %`;
    expect(await namesIn(await classOf(school.teacher, [name]))).toEqual([name]);
  });
});

describe('a pupil', () => {
  it('is still known by the old list after a renaming', async () => {
    const { room, ada } = await school.lesson();
    await change(ada, { name: 'Addy' });
    expect(await importList(room, ['Ada', 'Ben'])).toEqual(['known', 'known']);
    expect((await pupilSessionOf(ada)).pupil.name).toBe('Addy');
  });

  it('is offered by the reading of their name too, until the teacher takes it away', async () => {
    const { teacher } = school;
    const { params, code } = await classOf(teacher, []);
    const body = { name: '山田 花子', reading: 'やまだ はなこ' };
    const { id, picture } = await teacher.call('POST /api/classes/:class/pupils', { params, body });
    const offered = async () => (await teacher.call('POST /api/join', { body: { code } })).pupils;
    expect(await offered()).toEqual([{ id, picture, ...body }]);
    await teacher.call('PATCH /api/pupils/:pupil', { params: { pupil: id }, body: { name: 'Hana', reading: null } });
    expect(await offered()).toEqual([{ id, picture, name: 'Hana' }]);
  });

  it('is signed out and hidden when removed, and comes back with their work', async () => {
    const { teacher, room, ada } = await school.lesson();
    await change(ada, { isRemoved: true });
    await send(ada, attemptAt(WIN));
    expect(await pupilSessionOf(ada)).toBeUndefined();
    await expect(signIn(school.url, room, room.pupils[0])).rejects.toThrow('404');
    expect(await importList(room, ['Ada'])).toEqual(['removed']);
    expect(await marksOf(teacher, room)).toEqual([]);
    await change(ada, { isRemoved: false });
    expect(await marksOf(teacher, room)).toHaveLength(1);
  });

  it('moves to another class with their work, and stays signed in', async () => {
    const { teacher, room, ada } = await school.lesson();
    const other = await classOf(teacher, ['Cy']);
    await send(ada, attemptAt(WIN));
    await change(ada, other.params);
    expect([await namesIn(room), await namesIn(other)]).toEqual([['Ben'], ['Cy', 'Ada']]);
    expect(await marksOf(teacher, other)).toMatchObject([{ pupil: ada.id, mark: { stars: 3 } }]);
    expect((await pupilSessionOf(ada)).class.id).toBe(other.id);
  });

  it('takes over all the work of one who is merged into them, even what is still unsent', async () => {
    const { teacher, room, ada, ben } = await school.lesson();
    await assign(teacher, room.params, ASSIGNMENT, { pupils: [ben.id] });
    const [shared, own, late] = [attemptAt(SHORT), attemptAt(SHORT), attemptAt(WIN)];
    await ada.call('POST /api/work', { body: { attempts: [shared], drafts: [draftAt(1, 'old')] } });
    await ben.call('POST /api/work', { body: { attempts: [shared, own], drafts: [draftAt(2, 'newer')] } });
    await teacher.call('POST /api/pupils/:pupil/merge', { params: ada.params, body: { from: ben.id } });
    await send(ben, late);

    const work = await ada.call('GET /api/pupils/:pupil/work', { params: ada.params });
    expect(work).toMatchObject({ attempts: [shared, own, late], drafts: [draftAt(2, 'newer')] });
    expect((await pupilSessionOf(ada)).assignments).toHaveLength(1);
    expect(await pupilSessionOf(ben)).toBeUndefined();
    expect(await importList(room, ['Ada', 'Ben'])).toEqual(['known', 'known']);
  });

  it('is exported as a work file that the lab can open, with marks and with no password', async () => {
    const { teacher, room, ada } = await school.lesson();
    const attempt = attemptAt(SHORT);
    await send(ada, attempt);
    await marksOf(teacher, room);
    const file = await teacher.call('GET /api/pupils/:pupil/export', { params: ada.params });
    expect(readWorkFile(file)).toMatchObject({ pupil: { name: 'Ada' }, attempts: [attempt] });
    expect(file.marks[attempt.id].stars).toBe(0);
    const whole = await teacher.call('GET /api/classes/:class/export', { params: room.params });
    expect(whole.pupils.map(({ attempts }) => attempts.length)).toEqual([1, 0]);
    expect(JSON.stringify([file, whole])).not.toContain('password');
  });

  it('leaves no trace in any table when erased, and nor does a class', async () => {
    const { teacher, room, ada, ben } = await school.lesson();
    await assign(teacher, room.params, ASSIGNMENT, { pupils: [ada.id] });
    const body = {
      attempts: [attemptAt(WIN)],
      drafts: [draftAt(1, {})],
      puzzles: [{ version: 1, hash: 'h', level: LEVEL }],
    };
    for (const pupil of [ada, ben]) await pupil.call('POST /api/work', { body });
    expect(await tablesThatName(ada.id)).toHaveLength(6);

    await teacher.call('DELETE /api/pupils/:pupil', { params: ada.params });
    expect(await tablesThatName(ada.id)).toEqual([]);
    expect((await ada.try('POST /api/work', { body })).status).toBe(401);
    await teacher.call('DELETE /api/classes/:class', { params: room.params });
    expect([await tablesThatName(ben.id), await tablesThatName(room.id)]).toEqual([[], []]);
  });
});

describe('the live view', () => {
  async function watchedLesson() {
    const lesson = await school.lesson();
    const board = lesson.teacher.listen('GET /api/classes/:class/events', lesson.room.params);
    const desk = lesson.ada.listen('GET /api/pupils/:pupil/events', lesson.ada.params);
    await expect.poll(() => board.latest.seats && desk.latest.desk).toBeDefined();
    return { ...lesson, board: board.latest, desk: desk.latest, seat: () => board.latest.seat?.seat };
  }

  it('shows where a pupil is, that they are stuck, and that they have won', async () => {
    const { ada, board, seat } = await watchedLesson();
    const bePresent = () => ada.call('PUT /api/pupils/:pupil/presence', { params: ada.params, body: { place: PLACE } });
    await bePresent();
    await expect.poll(seat).toMatchObject({ pupil: ada.id, place: PLACE, tries: 0, isStuck: false });
    const { since } = seat();
    await bePresent();
    await send(ada, ...Array.from({ length: 5 }, () => attemptAt(SHORT)));
    await expect.poll(seat).toMatchObject({ tries: 5, isStuck: true, since });
    const win = attemptAt(WIN);
    await send(ada, win);
    await expect.poll(seat).toMatchObject({ stars: 3, isStuck: false });
    const attempts = [{ id: win.id, answer: WIN, mark: { stars: 3 } }];
    await expect.poll(() => board.marks).toMatchObject({ pupil: ada.id, course: ASSIGNMENT.id, attempts });
  });

  it('shows a raised hand, which the teacher can lower', async () => {
    const { teacher, ada, desk, seat } = await watchedLesson();
    await ada.call('PUT /api/pupils/:pupil/help', { params: ada.params, body: { needsHelp: true } });
    await expect.poll(() => desk.desk.needsHelp && seat()?.askedAt).toBeGreaterThan(0);
    await teacher.call('PUT /api/pupils/:pupil/help', { params: ada.params, body: { needsHelp: false } });
    await expect.poll(() => [desk.desk.needsHelp, seat().askedAt]).toEqual([false, null]);
  });

  it('pauses every screen for "Eyes up", even one that signs in later', async () => {
    const { teacher, room, desk } = await watchedLesson();
    const eyesUp = (eyesUp) => teacher.call('PATCH /api/classes/:class', { params: room.params, body: { eyesUp } });
    await eyesUp(true);
    await expect.poll(() => desk.desk.eyesUpFor).toBeGreaterThan(0);
    expect((await pupilSessionOf(await signIn(school.url, room, room.pupils[1]))).eyesUpFor).toBeGreaterThan(0);
    await eyesUp(false);
    await expect.poll(() => desk.desk.eyesUpFor).toBe(0);
  });

  it('brings an assignment to the pupils whom it is for, closes it and withdraws it', async () => {
    const { teacher, room, ada, ben, desk } = await watchedLesson();
    const given = () => desk.desk.assignments.map(({ id, isOpen }) => [id, isOpen]).slice(1);
    const params = { ...room.params, assignment: 'extra' };
    await assign(teacher, room.params, { ...ASSIGNMENT, id: 'extra' }, { pupils: [ada.id] });
    await expect.poll(given).toEqual([['extra', true]]);
    await teacher.call('PATCH /api/classes/:class/assignments/:assignment', { params, body: { isOpen: false } });
    await expect.poll(given).toEqual([['extra', false]]);
    expect((await pupilSessionOf(ben)).assignments).toHaveLength(1);
    await teacher.call('DELETE /api/classes/:class/assignments/:assignment', { params });
    await expect.poll(given).toEqual([]);
  });

  it("ends a pupil's stream when they sign out, and shows that they have gone", async () => {
    const { ada, desk, seat } = await watchedLesson();
    await ada.call('DELETE /api/session');
    await expect.poll(() => desk['signed-out']).toEqual({});
    await expect.poll(seat).toMatchObject({ pupil: ada.id, seenAt: null });
  });
});
