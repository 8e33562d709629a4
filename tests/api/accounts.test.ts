import { describe, expect, it } from 'vitest';
import { Client } from './client.ts';
import { runningSchool } from './running.ts';
import { accept, classOf, colleagueOf, PASSWORD, signIn } from './school.ts';
import { command, query, tokenIn } from './server.ts';

const school = runningSchool();

const nobody = (headers) => new Client(school.url, headers);
const signInAs = (username, password = PASSWORD, client = nobody()) =>
  client.try('POST /api/session/teacher', { body: { username, password } });
const isSignedIn = async (client) => (await client.try('GET /api/classes')).status === 200;

describe("teachers' accounts", () => {
  it('cannot be made twice from the first link', async () => {
    await expect(accept(school.url, school.server.firstToken)).rejects.toThrow('404');
    expect(await nobody().call('GET /api/session')).toEqual({ needsFirstTeacher: false });
  });

  it('come one to an invitation, even when it is used twice at once', async () => {
    const { token } = await school.teacher.call('POST /api/invitations', { body: {} });
    const tries = await Promise.allSettled([accept(school.url, token), accept(school.url, token)]);
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  it('leave an invitation unspent when the name is taken', async () => {
    const { token } = await school.teacher.call('POST /api/invitations', { body: {} });
    await expect(accept(school.url, token, 'HEAD')).rejects.toThrow('409');
    expect((await accept(school.url, token, 'deputy')).username).toBe('deputy');
  });

  it('take a user name in any case or width, and say the same of a wrong name as of a wrong password', async () => {
    expect((await signInAs(' ＨＥＡＤ ')).status).toBe(200);
    const [wrongName, wrongPassword] = [await signInAs('nobody'), await signInAs('head', 'something else')];
    expect([wrongName.status, wrongName.body]).toEqual([401, wrongPassword.body]);
  });

  it('keep only a salted scrypt hash of the password, and a hash of the session', async () => {
    await colleagueOf(school.teacher);
    const hashes = (await query(school.store, 'select password_hash from teachers')).map((row) => row.password_hash);
    for (const hash of hashes) expect(hash).toMatch(/^scrypt\$32768\$/);
    expect(new Set(hashes).size).toBe(hashes.length);
    expect(JSON.stringify(await query(school.store, 'select * from tokens'))).not.toContain(
      school.teacher.cookie.split('=')[1],
    );
  });

  it('end their other sessions when the password changes', async () => {
    const [here, there] = [await colleagueOf(school.teacher), nobody()];
    await signInAs(here.username, PASSWORD, there);
    expect(
      (await here.try('PUT /api/password', { body: { current: 'wrong', password: 'a newer password' } })).status,
    ).toBe(401);
    await here.call('PUT /api/password', { body: { current: PASSWORD, password: 'a newer password' } });
    expect([await isSignedIn(here), await isSignedIn(there)]).toEqual([true, false]);
  });

  it('get a new password from the command line, while the server runs', async () => {
    const forgetful = await colleagueOf(school.teacher);
    const token = tokenIn((await command(school.store, 'reset-password', forgetful.username)).stdout);
    expect((await nobody().call('POST /api/invitations/look', { body: { token } })).teacher.id).toBe(forgetful.id);
    await nobody().call('POST /api/invitations/accept', { body: { token, password: 'a newer password' } });
    expect((await signInAs(forgetful.username)).status).toBe(401);
    expect((await signInAs(forgetful.username, 'a newer password')).status).toBe(200);
    expect(await isSignedIn(forgetful)).toBe(false);
    expect(await command(school.store, 'reset-password', 'haed')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('head'),
    });
  });

  it('are opened and closed from the command line, and no class is left without a teacher', async () => {
    const leaver = await accept(school.url, tokenIn((await command(school.store, 'invite')).stdout));
    const { params } = await classOf(leaver);
    expect(await command(school.store, 'remove-teacher', leaver.username)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--heir'),
    });
    expect((await command(school.store, 'remove-teacher', leaver.username, '--heir', 'head')).code).toBe(0);
    expect(await isSignedIn(leaver)).toBe(false);
    expect((await school.teacher.call('GET /api/classes/:class', { params })).teachers).toMatchObject([
      { username: 'head' },
    ]);
  });

  it('have sessions and links that run out', async () => {
    const teacher = await colleagueOf(school.teacher);
    const { token } = await teacher.call('POST /api/invitations', { body: {} });
    await query(school.store, `update tokens set expires_at = 1 where teacher_id = '${teacher.id}'`);
    expect(await isSignedIn(teacher)).toBe(false);
    await expect(accept(school.url, token)).rejects.toThrow('404');
  });
});

describe('co-teachers', () => {
  it('join by invitation, and lose the class, its stream and their invitations when taken off it', async () => {
    const { params } = await classOf(school.teacher);
    const helper = await colleagueOf(school.teacher, params);
    const { token } = await helper.call('POST /api/invitations', { body: params });
    const stream = helper.listen('GET /api/classes/:class/events', params);
    await expect.poll(() => stream.latest.class?.teachers.length).toBe(2);

    const takeOff = ({ id }) =>
      school.teacher.try('DELETE /api/classes/:class/teachers/:teacher', { params: { ...params, teacher: id } });
    await takeOff(helper);
    await expect.poll(() => stream.isEnded && stream.latest['signed-out']).toEqual({});
    expect((await helper.try('GET /api/classes/:class', { params })).status).toBe(403);
    await expect(accept(school.url, token)).rejects.toThrow('404');
    expect((await takeOff(school.teacher)).status).toBe(409);
  });
});

describe('joining a class', () => {
  it('takes the code in lower case, with spaces or in full-width letters, and shows no password', async () => {
    const { code, pupils } = await classOf(school.teacher);
    const wide = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    for (const typed of [code.toLowerCase(), ` ${code.slice(0, 4)}\u3000-${code.slice(4)} `, wide]) {
      const found = await nobody().call('POST /api/join', { body: { code: typed } });
      expect(found.pupils).toEqual(pupils.map(({ id, name, picture }) => ({ id, name, picture })));
    }
  });

  it('stops working by the old code once there is a new one', async () => {
    const { code, params } = await classOf(school.teacher);
    await school.teacher.call('PATCH /api/classes/:class', { params, body: { newCode: true } });
    expect((await nobody().try('POST /api/join', { body: { code } })).body).toMatchObject({
      error: 'not-found',
      field: 'code',
    });
  });

  it('signs out whoever had the browser before', async () => {
    const { code, pupils } = await classOf(school.teacher);
    const browser = await colleagueOf(school.teacher);
    const { cookie } = browser;
    await browser.call('POST /api/session/pupil', {
      body: { code, pupil: pupils[0].id, password: pupils[0].password },
    });
    expect((await browser.call('GET /api/session')).desk.pupil.name).toBe('Ada');
    expect(await isSignedIn(nobody({ cookie }))).toBe(false);
  });

  it('needs the new pictures after a reset, which signs the pupil out', async () => {
    const { teacher, room, ada } = await school.lesson();
    const card = await teacher.call('POST /api/pupils/:pupil/password', { params: ada.params });
    expect((await ada.call('GET /api/session')).desk).toBeUndefined();
    await expect(signIn(school.url, room, room.pupils[0])).rejects.toThrow('401');
    expect((await signIn(school.url, room, card)).id).toBe(ada.id);
  });
});

describe('the cookie', () => {
  const cookieFrom = async (headers) => (await signInAs('head', PASSWORD, nobody(headers))).headers.get('set-cookie');

  it('is HttpOnly and SameSite, and works on plain http', async () => {
    expect(await cookieFrom({})).toMatch(/^turtle-lab-session=[\w-]{32}; Path=\/; HttpOnly; SameSite=Strict$/);
  });

  it('is Secure when the page came by https', async () => {
    expect(await cookieFrom({ origin: school.url.replace('http', 'https') })).toContain('; Secure');
  });

  it("does nothing for another site's page", async () => {
    const before = await school.teacher.call('GET /api/classes');
    for (const origin of ['http://elsewhere.test', 'null', 'http://127.0.0.1:1']) {
      const headers = { origin, 'x-forwarded-host': 'elsewhere.test' };
      expect((await school.teacher.try('POST /api/classes', { body: { name: 'Sly' }, headers })).body.error).toBe(
        'other-origin',
      );
    }
    expect(await school.teacher.call('GET /api/classes')).toEqual(before);
  });
});
