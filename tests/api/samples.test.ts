// A backup as the first release wrote it. Every later release must pass these, with the sample unchanged.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { noteAfter } from '../../src/data/marking/feedback.ts';
import { projectDraft } from '../project-drafts.ts';
import { Client } from './client.ts';
import { assign, ASSIGNMENT, attemptAt, LEVEL, marksOf, PASSWORD, send, signIn, WIN } from './school.ts';
import { command, freshStore, serve } from './server.ts';

const FOLDER = 'tests/samples/0.1';
const { class: room, work } = JSON.parse(readFileSync(`${FOLDER}/server-backup-contents.json`, 'utf8'));
const params = { class: room.id };

let store, server, teacher;

beforeAll(async () => {
  store = await freshStore();
  expect(await command(store, 'restore', `${FOLDER}/server-backup.sqlite`)).toMatchObject({ code: 0 });
  server = await serve(store);
  teacher = new Client(server.url);
  await teacher.call('POST /api/session/teacher', { body: { username: 'deputy', password: PASSWORD } });
});
afterAll(async () => {
  await server?.stop();
  store?.remove();
});

it('has the class, with its teachers, sign-in cards and assignments', async () => {
  expect(await teacher.call('GET /api/classes/:class', { params })).toMatchObject(room);
});

it("has each pupil's attempts, marks, drafts and puzzles", async () => {
  expect((await teacher.call('GET /api/classes/:class/export', { params })).pupils).toMatchObject(work);
});

it('lets a pupil in by their old card, and still knows the edition of the level that they won', async () => {
  const ada = await signIn(server.url, room, room.pupils[0]);
  expect((await ada.call('GET /api/pupils/:pupil/work', { params: ada.params })).drafts).toMatchObject(work[0].drafts);
  const longer = { ...LEVEL, boards: [['>.....*']] };
  await assign(teacher, params, { ...ASSIGNMENT, lessons: [{ id: 'lesson', levels: [longer] }] });
  await send(ada, attemptAt(WIN, longer));
  expect((await marksOf(teacher, { params })).map(({ mark }) => `${mark.stars} ${mark.edition}`)).toEqual([
    '0 earlier',
    '3 earlier',
    '0 current',
  ]);
});

it("takes an old pupil's project, and a comment on it", async () => {
  const ada = await signIn(server.url, room, room.pupils[0]);
  const { course, level, ...draft } = projectDraft('own:projects', ['left']);
  await ada.call('POST /api/work', { body: { drafts: [{ course, level, ...draft }] } });
  const body = { course, level, ...noteAfter([], { comment: 'Lovely', mark: 'A' }) };
  await teacher.call('POST /api/pupils/:pupil/feedback', { params: ada.params, body });
  expect((await ada.call('GET /api/session')).desk.feedback).toEqual([{ course, level, comment: 'Lovely', mark: 'A' }]);
});
