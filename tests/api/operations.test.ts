import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Client } from './client.ts';
import { runningSchool } from './running.ts';
import { accept, attemptAt, classOf, firstTeacher, marksOf, PASSWORD, send, signIn, WIN } from './school.ts';
import { command, freshStore, POSTGRES, query, serve, tokenIn } from './server.ts';

const school = runningSchool();

async function spareStore(cluster = POSTGRES) {
  const store = await freshStore(cluster);
  onTestFinished(store.remove);
  return store;
}

async function spareServer(store) {
  const server = await serve(store);
  onTestFinished(() => server.stop());
  return server;
}

describe('the site', () => {
  const get = (path, headers) => fetch(school.url + path, { headers });

  it('says that a class server is here, under a strict policy', async () => {
    const page = await get('/');
    expect(await page.text()).toContain('<meta name="turtle-lab-server" content="1" />');
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*(unsafe|\*))/);
  });

  it('opens the tag and its assets to other origins, compressed, and not the API', async () => {
    const isLargeScript = (name) => name.endsWith('.js') && statSync(`dist/assets/${name}`).size > 150_000;
    const chunk = readdirSync('dist/assets').find(isLargeScript);
    const [tag, asset, api] = await Promise.all(
      ['/turtle-lab.js', `/assets/${chunk}`, '/api/session'].map((path) => get(path)),
    );
    expect([tag, asset, api].map(({ headers }) => headers.get('access-control-allow-origin'))).toEqual([
      '*',
      '*',
      null,
    ]);
    expect(Object.fromEntries(asset.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect((await asset.text()).length).toBeGreaterThan(100_000);
    expect([tag, api].map(({ headers }) => headers.get('cache-control'))).toEqual(['no-cache', 'no-store']);
  });

  it('holds nothing else', async () => {
    for (const path of [
      '/node/cli.js',
      '/%6eode/cli.js',
      '/..%2fpackage.json',
      '/assets/..%2f..%2fpackage.json',
      '/%00',
      '/%',
      '/api/nothing',
    ]) {
      expect((await get(path)).status, path).toBe(404);
    }
  });

  it('describes its API from the schemas', async () => {
    const { paths } = await new Client(school.url).call('GET /api/openapi.json');
    const { schema } = paths['/api/work'].post.requestBody.content['application/json'];
    expect(schema.properties.attempts).toMatchObject({
      maxItems: 200,
      items: { required: expect.arrayContaining(['id', 'course']) },
    });
    expect(paths['/api/classes/{class}/marks'].get.parameters.map(({ name }) => name)).toEqual([
      'class',
      'course',
      'pupil',
    ]);
  });
});

describe('the process', () => {
  it('listens on loopback, and logs requests with no name, code or id', async () => {
    const { teacher, room, ada } = await school.lesson();
    await teacher.call('GET /api/pupils/:pupil/export', { params: ada.params });
    await expect.poll(school.server.output).toContain('"route":"GET /api/pupils/:pupil/export","status":200');
    const log = school.server
      .output()
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .join('\n');
    for (const secret of ['Ada', ada.id, ada.ticket, room.code]) expect(log).not.toContain(secret);
    expect(school.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  it('says what is wrong when its port is taken', async () => {
    const { code, stderr } = await command(school.store, 'serve', '--port', new URL(school.url).port);
    expect([code, stderr]).toEqual([2, expect.stringContaining('--port')]);
  });

  it('finishes an open request on SIGTERM, ends its streams, and exits with 0', async () => {
    const { teacher, room, ada } = await school.lesson();
    const server = await spareServer(school.store);
    const stream = ada.at(server.url).listen('GET /api/pupils/:pupil/events', ada.params);
    await expect.poll(() => stream.latest.desk).toBeDefined();
    const headers = { ...ada.at(server.url).allHeaders(), expect: '100-continue' };
    const open = request(`${server.url}/api/work`, { method: 'POST', headers });
    await once(open, 'continue');

    const exited = server.stop('SIGTERM');
    await expect.poll(() => stream.isEnded).toBe(true);
    const [response] = await once(open.end(JSON.stringify({ attempts: [attemptAt(WIN)] })), 'response');
    expect([response.resume().statusCode, await exited]).toEqual([204, 0]);
    expect(await marksOf(teacher, room)).toMatchObject([{ mark: { stars: 3 } }]);
  });

  it('has kept what it acknowledged when it is killed', async () => {
    const store = await spareStore();
    const server = await spareServer(store);
    const teacher = await firstTeacher(server);
    const room = await classOf(teacher);
    await send(await signIn(server.url, room, room.pupils[0]), attemptAt(WIN));
    await server.stop('SIGKILL');
    const again = await spareServer(store);
    expect(again.firstToken).toBeUndefined();
    expect(await marksOf(teacher.at(again.url), room)).toMatchObject([{ mark: { stars: 3 } }]);
  });

  it.skipIf(POSTGRES)(
    'acknowledges nothing that it cannot flush to the disk, and doubles nothing afterwards',
    async () => {
      const { teacher, room, ada } = await school.lesson();
      const body = { attempts: [attemptAt(WIN)] };
      const log = join(school.store.folder, 'turtle-lab.sqlite-wal');
      renameSync(log, `${log}.away`);
      const { status } = await ada.try('POST /api/work', { body }).finally(() => renameSync(`${log}.away`, log));
      expect(status).toBe(503);
      await ada.call('POST /api/work', { body });
      expect(await marksOf(teacher, room)).toHaveLength(1);
    },
  );

  it('withdraws its first link once there is an account, however that was made', async () => {
    const store = await spareStore();
    const { url, firstToken } = await spareServer(store);
    await accept(url, tokenIn((await command(store, 'invite')).stdout));
    await expect(accept(url, firstToken)).rejects.toThrow('404');
  });

  it("will not run on a newer release's data", async () => {
    const store = await spareStore();
    await (await serve(store)).stop();
    await query(store, "insert into kysely_migration values ('999', '2999-01-01T00:00:00.000Z')");
    expect(await command(store, 'serve', '--port', '0')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('newer'),
    });
  });
});

describe('a backup', () => {
  it('is taken under writes, and restores into either database with every account, attempt and mark', async () => {
    const { teacher, room, ada, ben } = await school.lesson();
    for (let batch = 0; batch < 3; batch++) await send(ada, ...Array.from({ length: 200 }, () => attemptAt(WIN)));
    const marks = await marksOf(teacher, room);
    const file = join((await spareStore('')).folder, "Friday's backup.sqlite");
    let result;
    void command(school.store, 'backup', file).then((done) => (result = done));
    while (!result) await send(ben, attemptAt(WIN)).then(() => new Promise((later) => setTimeout(later, 50)));
    expect(result).toMatchObject({ code: 0 });

    for (const cluster of new Set([POSTGRES ?? '', ''])) {
      const store = await spareStore(cluster);
      expect(await command(store, 'restore', file)).toMatchObject({ code: 0 });
      const { url } = await spareServer(store);
      const back = new Client(url);
      await back.call('POST /api/session/teacher', { body: { username: 'head', password: PASSWORD } });
      await send(ben.at(url), attemptAt(WIN));
      expect((await marksOf(back, room)).filter(({ pupil }) => pupil === ada.id)).toEqual(marks);
    }
    expect(await command(school.store, 'backup', file)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('never overwrites'),
    });
    expect(await command(school.store, 'restore', file)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('never overwrites'),
    });
  });

  it('is not made of a folder with no data, nor restored from another kind of file', async () => {
    const store = await spareStore('');
    const file = join(store.folder, 'file');
    expect(await command(store, 'backup', file)).toMatchObject({ code: 2, stderr: expect.stringContaining('--data') });
    for (const text of ['', 'name,class\n'.repeat(100)]) {
      writeFileSync(file, text);
      expect(await command(store, 'restore', file)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('turtle-lab backup'),
      });
    }
    expect(existsSync(join(store.folder, 'turtle-lab.sqlite'))).toBe(false);
  });
});

describe.runIf(POSTGRES)('two processes on PostgreSQL', () => {
  it('start together, make one first account, share notices, and catch up after losing every connection', async () => {
    const store = await spareStore();
    const [one, two] = await Promise.all([spareServer(store), spareServer(store)]);
    const teacher = await firstTeacher(one);
    await expect(accept(two.url, two.firstToken)).rejects.toThrow('404');
    const room = await classOf(teacher);
    const ada = await signIn(two.url, room, room.pupils[0]);
    const { latest } = teacher.listen('GET /api/classes/:class/events', room.params);
    await expect.poll(() => latest.seats).toBeDefined();
    await send(ada, attemptAt(WIN));
    await expect.poll(() => latest.marks?.pupil).toBe(ada.id);

    const ours = "application_name = 'turtle-lab' and datname = current_database()";
    await query(store, "update classes set name = 'Renamed'");
    await query(store, `select pg_terminate_backend(pid) from pg_stat_activity where ${ours}`);
    await expect.poll(() => latest.class.name).toBe('Renamed');
    await expect
      .poll(() => ada.call('PUT /api/pupils/:pupil/help', { params: ada.params, body: { needsHelp: true } }))
      .toBeUndefined();
    await expect.poll(() => latest.seat.seat.askedAt).toBeGreaterThan(0);
  });
});
