// The people and the work that API tests and benchmarks are made of.
import { hashOf, randomId } from '../../src/data/progress/records.ts';
import { puzzleOf } from '../../src/games/registry/all.ts';
import { Client } from './client.ts';

export const PASSWORD = 'seven green turtles';

export const LEVEL = { version: 1, id: 'lane', game: 'turtle', boards: [['>..*']], par: 2 };
export const ASSIGNMENT = { version: 1, id: 'week-1', lessons: [{ id: 'lesson', levels: [LEVEL] }] };
export const PLACE = { course: ASSIGNMENT.id, level: LEVEL.id };

export const steps = (count) => [{ repeat: count, do: ['forward'] }];
export const WIN = steps(3);
export const SHORT = steps(1);
/** It never comes back to where it was, so only the count of moments ends it. */
export const HEAVY = [{ repeat: 1000, do: [{ repeat: 1000, do: [{ repeat: 1000, do: ['left'] }] }] }];

let clock = 1_800_000_000_000;

/** An attempt that claims three stars, whatever it does. */
export function attemptAt(answer, level = LEVEL, course = ASSIGNMENT.id) {
  const puzzle = puzzleOf(level);
  const made = { version: 1, id: randomId(), at: clock++, puzzle: hashOf(puzzle), rules: puzzle.game.rulesVersion };
  return { ...made, course, level: level.id, answer, hints: 0, shown: { outcome: 'win', stars: 3 } };
}

export const draftAt = (at, workspace) => ({ version: 1, ...PLACE, at, blocks: { version: 1, workspace } });

export async function accept(url, token, username = `teacher-${randomId()}`) {
  const client = new Client(url);
  const body = { token, username, name: 'A Teacher', password: PASSWORD };
  return Object.assign(client, (await client.call('POST /api/invitations/accept', { body })).teacher);
}

export const firstTeacher = (server) => accept(server.url, server.firstToken, 'head');

export async function colleagueOf(teacher, body = {}) {
  return accept(teacher.url, (await teacher.call('POST /api/invitations', { body })).token);
}

export const assign = (teacher, params, document = ASSIGNMENT, rest = {}) =>
  teacher.call('PUT /api/classes/:class/assignments/:assignment', {
    params: { ...params, assignment: document.id },
    body: { document, ...rest },
  });

/** A class that has been given `ASSIGNMENT`. `params` names it in a route. */
export async function classOf(teacher, names = ['Ada', 'Ben']) {
  const params = { class: (await teacher.call('POST /api/classes', { body: { name: 'Year 3' } })).id };
  await teacher.call('POST /api/classes/:class/list', { params, body: { pupils: names.map((name) => ({ name })) } });
  await assign(teacher, params);
  return { ...(await teacher.call('GET /api/classes/:class', { params })), params };
}

/** A pupil at a new device. `params` names them in a route. */
export async function signIn(url, { code }, { id, password }) {
  const client = new Client(url);
  const { ticket } = await client.call('POST /api/session/pupil', { body: { code, pupil: id, password } });
  return Object.assign(client, { id, ticket, params: { pupil: id } });
}

export const send = (pupil, ...attempts) => pupil.call('POST /api/work', { body: { attempts } });

/** The marks of a class, oldest first, once all are made. */
export async function marksOf(teacher, { params }, course = ASSIGNMENT.id) {
  for (;;) {
    const { attempts, unmarked } = await teacher.call('GET /api/classes/:class/marks', { params, query: { course } });
    if (!unmarked) return attempts.sort((a, b) => a.at - b.at);
    await new Promise((later) => setTimeout(later, 100));
  }
}
