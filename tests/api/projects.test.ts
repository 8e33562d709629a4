import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { noteAfter } from '../../src/data/marking/feedback.ts';
import { readWorkFile } from '../../src/data/progress/work-file.ts';
import { DANCE, projectDraft } from '../project-drafts.ts';
import { Client } from './client.ts';
import { runningSchool } from './running.ts';
import { assign, attemptAt, classOf, HEAVY, marksOf, PASSWORD, send, signIn } from './school.ts';
import { command, freshStore, POSTGRES, query, serve } from './server.ts';

const school = runningSchool();

const SET = { version: 1, id: 'week-2', title: 'Dances', lessons: [{ id: 'lesson', levels: [DANCE] }] };
const AT = { course: SET.id, level: DANCE.id };

const draft = (program, more) => projectDraft(SET.id, program, more);
const draw = (pupil, ...drafts) => pupil.call('POST /api/work', { body: { drafts } });
const note = (comment, ...seen) => ({ ...noteAfter(seen, { comment, mark: 'A' }), ...AT });
const say = ({ params }, body) => school.teacher.call('POST /api/pupils/:pupil/feedback', { params, body });
const wallOf = ({ params }, more, teacher = school.teacher) =>
  teacher.call('GET /api/classes/:class/projects', { params, query: { course: SET.id, ...more } });
const readBy = async (pupil) => (await pupil.call('GET /api/session')).desk.feedback;

/** A class that has been set a project, which Ada has made. */
async function projectLesson() {
  const lesson = await school.lesson();
  await assign(lesson.teacher, lesson.room.params, SET);
  const first = draft(['left']);
  await draw(lesson.ada, first);
  return { ...lesson, first };
}

describe('a project', () => {
  it('follows its pupil to another device, as does one of their own', async () => {
    const { room, ada, first } = await projectLesson();
    const own = projectDraft('own:projects', ['jump'], { title: 'Hop' });
    await draw(ada, own);
    const elsewhere = await signIn(school.url, room, room.pupils[0]);
    const { drafts } = await elsewhere.call('GET /api/pupils/:pupil/whole-work', { params: ada.params });
    expect(drafts).toEqual([own, first]);
  });

  it("reaches the teacher's wall as it changes, and leaves it when it is deleted", async () => {
    const { teacher, room, ada, ben, first } = await projectLesson();
    const stream = teacher.listen('GET /api/classes/:class/events', room.params);
    onTestFinished(stream.close);
    await expect.poll(() => stream.latest.seats).toBeDefined();
    await draw(ben, draft(['jump']));
    await expect.poll(() => stream.latest.projects).toEqual({ pupil: ben.id });
    expect((await wallOf(room)).projects.map(({ project }) => project.program)).toEqual([['left'], ['jump']]);
    expect((await wallOf(room, { pupils: ben.id })).projects).toMatchObject([{ pupil: ben.id }]);
    await draw(ada, draft(['left'], { after: [first], isDeleted: true }));
    expect((await wallOf(room)).projects).toMatchObject([{ pupil: ben.id }]);
  });

  it('is not given to the teacher of another class who names its pupil', async () => {
    const { ada } = await projectLesson();
    expect(await wallOf(await classOf(school.teacher), { pupils: ada.id })).toEqual({ projects: [], notes: [] });
  });

  it('is never run by the server, and its pupil is never stuck', async () => {
    const { teacher, room, ada } = await projectLesson();
    await ada.call('PUT /api/pupils/:pupil/presence', { params: ada.params, body: { place: AT } });
    await send(ada, ...Array.from({ length: 6 }, () => attemptAt(HEAVY, DANCE, SET.id)));
    expect(await marksOf(teacher, room, SET.id)).toEqual([]);
    const { seats } = await teacher.call('GET /api/classes/:class/seats', { params: room.params });
    expect(seats[0]).toMatchObject({ place: AT, tries: 0, isStuck: false });
  });
});

describe("a teacher's comment and mark", () => {
  it('reach their pupil at once, and no other', async () => {
    const { ada, ben } = await projectLesson();
    const stream = ada.listen('GET /api/pupils/:pupil/events', ada.params);
    onTestFinished(stream.close);
    await expect.poll(() => stream.latest.desk).toBeDefined();
    const comment = 'すてき！ <b>\u0000\'"\n';
    await say(ada, { ...note(''), comment });
    await expect.poll(() => stream.latest.desk.feedback).toEqual([{ ...AT, comment, mark: 'A' }]);
    expect(await readBy(ben)).toEqual([]);
  });

  it('are both kept when two devices write at once, and a late repeat brings nothing back', async () => {
    const { room, ada } = await projectLesson();
    const first = note('First');
    await say(ada, first);
    const apart = [note('Laptop', first), note('Tablet', first)];
    await Promise.all(apart.map((one) => say(ada, one)));
    expect((await readBy(ada))[0].comment.split('\n\n').sort()).toEqual(['Laptop', 'Tablet']);
    await say(ada, note('Both', ...apart));
    await say(ada, first);
    expect((await wallOf(room)).notes).toMatchObject([{ pupil: ada.id, comment: 'Both' }]);
  });

  it('are refused where there is no work, when too long, and past the limit, with nothing lost', async () => {
    const { teacher, room, ada, ben } = await projectLesson();
    const refusal = async ({ params }, body) =>
      (await teacher.try('POST /api/pupils/:pupil/feedback', { params, body })).body;
    expect(await refusal(ben, note('For nothing'))).toMatchObject({ error: 'not-found' });
    expect(await refusal(ada, note('x'.repeat(50_000)))).toMatchObject({ error: 'invalid', field: 'comment' });
    for (let count = 0; count < 10; count++) await say(ada, note(`Apart ${count}`));
    expect(await refusal(ada, note('One more'))).toMatchObject({ error: 'conflict' });
    expect((await wallOf(room)).notes).toHaveLength(10);
  });
});

describe('projects and the comments on them', () => {
  it('are exported in a file that the lab can open, and erased with their pupil', async () => {
    const { teacher, ada, first } = await projectLesson();
    const said = note('Lovely');
    await say(ada, said);
    const exported = await teacher.call('GET /api/pupils/:pupil/export', { params: ada.params });
    expect([readWorkFile(exported).drafts, exported.feedback]).toEqual([[first], [said]]);
    await teacher.call('DELETE /api/pupils/:pupil', { params: ada.params });
    for (const table of ['drafts', 'feedback'])
      expect(await query(school.store, `select level from ${table} where pupil_id = '${ada.id}'`)).toEqual([]);
  });

  it('are all kept when two pupils are merged', async () => {
    const { teacher, room, ada, ben } = await projectLesson();
    await draw(ben, draft(['jump']));
    await Promise.all([say(ada, note('For one')), say(ben, note('For the other'))]);
    await teacher.call('POST /api/pupils/:pupil/merge', { params: ada.params, body: { from: ben.id } });
    const both = [{ pupil: ada.id }, { pupil: ada.id }];
    expect(await wallOf(room)).toMatchObject({ projects: both, notes: both });
  });

  it('move with a pupil, even to a class with an assignment that looks the same', async () => {
    const { teacher, ada } = await projectLesson();
    await say(ada, note('Lovely'));
    const next = await classOf(teacher, ['Cy']);
    await assign(teacher, next.params, { ...SET, id: 'its-own' });
    await teacher.call('PATCH /api/pupils/:pupil', { params: ada.params, body: { class: next.id } });
    expect((await ada.call('GET /api/session')).desk.assignments.map(({ id }) => id)).toContain(SET.id);
    expect(await wallOf(next)).toMatchObject({ projects: [{ pupil: ada.id }], notes: [{ comment: 'Lovely' }] });
  });

  it('are in a backup, which restores into either database', async () => {
    const { room, ada } = await projectLesson();
    await say(ada, note('Lovely'));
    const stores = await Promise.all([...new Set([POSTGRES ?? '', ''])].map((cluster) => freshStore(cluster)));
    onTestFinished(() => stores.forEach((store) => store.remove()));
    const file = join(stores[0].folder, 'backup.sqlite');
    expect(await command(school.store, 'backup', file)).toMatchObject({ code: 0 });
    for (const store of stores) {
      expect(await command(store, 'restore', file)).toMatchObject({ code: 0 });
      const server = await serve(store);
      onTestFinished(() => server.stop());
      const teacher = new Client(server.url);
      await teacher.call('POST /api/session/teacher', { body: { username: 'head', password: PASSWORD } });
      expect(await wallOf(room, {}, teacher)).toMatchObject({
        projects: [{ pupil: ada.id }],
        notes: [{ comment: 'Lovely' }],
      });
    }
  });
});
