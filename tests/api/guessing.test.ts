import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Client } from './client.ts';
import { runningSchool } from './running.ts';
import { classOf, colleagueOf, PASSWORD, signIn } from './school.ts';
import { serve } from './server.ts';

const school = runningSchool('--trust-proxy');

// Two processes on one database. Only the first is told that it stands behind a proxy.
let other;
beforeAll(async () => (other = await serve(school.store)));
afterAll(() => other.stop());

/** The addresses are only ever written in a header. */
const from = (address, url = school.url) => new Client(url, { 'x-forwarded-for': address });
const eitherProcess = (turn) => new Client(turn % 2 ? other.url : school.url);
const join = async (client, code) => (await client.try('POST /api/join', { body: { code } })).status;
const many = (count, ask) => Promise.all(Array.from({ length: count }, (_, turn) => ask(turn)));

/** Guesses in bursts until the last of one is slowed, which a slow machine takes longer to reach. */
async function guessUntilSlowed(guess) {
  const statuses = [];
  while (statuses.length < 1000 && !statuses.includes(429))
    statuses.push(...(await many(20, (turn) => guess(statuses.length + turn))));
  expect(new Set(statuses)).toEqual(new Set([404, 429]));
}

describe('guessing', () => {
  it("at a pupil's pictures is slowed across processes, for that pupil alone, until their teacher steps in", async () => {
    const room = await classOf(school.teacher);
    const [ada, ben] = room.pupils;
    const body = { code: room.code, pupil: ada.id, password: ada.password.toReversed() };
    const answers = await many(20, (turn) => eitherProcess(turn).try('POST /api/session/pupil', { body }));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(5).fill(401), ...Array(15).fill(429)]);
    await expect(signIn(other.url, room, ada)).rejects.toThrow('429');
    await signIn(other.url, room, ben);
    await signIn(
      other.url,
      room,
      await school.teacher.call('POST /api/pupils/:pupil/password', { params: { pupil: ada.id } }),
    );
  });

  it("at a teacher's password is slowed across processes, and their session goes on", async () => {
    const teacher = await colleagueOf(school.teacher);
    const attempt = (turn, username, password) =>
      eitherProcess(turn).try('POST /api/session/teacher', { body: { username, password } });
    const answers = await many(14, (turn) => attempt(turn, teacher.username, `guess ${turn}`));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(4);
    expect((await teacher.try('GET /api/classes')).status).toBe(200);
    expect((await attempt(0, 'head', PASSWORD)).status).toBe(200);
  });

  it('at codes is slowed for the address, but not for the codes that its school uses, nor for other schools', async () => {
    const [used, unused] = [await classOf(school.teacher), await classOf(school.teacher)];
    await school.teacher.call('GET /api/classes/:class', {
      params: used.params,
      headers: { 'x-forwarded-for': '192.0.2.1' },
    });
    // What stands before the proxy's own entry is the sender's to make up.
    await guessUntilSlowed((turn) => join(from(`198.51.100.${turn % 250}, 192.0.2.1`), `WRONG${turn}`));
    expect(await many(150, () => join(from('192.0.2.1'), used.code))).toEqual(Array(150).fill(200));
    expect(await join(from('192.0.2.2'), unused.code)).toBe(200);
  });

  it('gains nothing from a forwarded address when no proxy is trusted, or from the rest of an IPv6 network', async () => {
    await guessUntilSlowed((turn) => join(from(`2001:db8:${turn}::1`, other.url), 'WRONG'));
    await guessUntilSlowed((turn) => join(from(`2001:db8::${turn}`), 'WRONG'));
  });
});

describe('behind a trusted proxy', () => {
  it('the forwarded host and scheme are the origin, and the cookie is Secure', async () => {
    const headers = { 'x-forwarded-host': 'lab.school.test', 'x-forwarded-proto': 'https' };
    const attempt = (origin) =>
      from('192.0.2.9').try('POST /api/session/teacher', {
        body: { username: 'head', password: PASSWORD },
        headers: { ...headers, origin },
      });
    expect((await attempt('https://lab.school.test')).headers.get('set-cookie')).toContain('; Secure');
    expect((await attempt('http://lab.school.test')).status).toBe(403);
  });
});
