import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runningSchool } from './running.ts';
import { attemptAt, marksOf, send, WIN } from './school.ts';
import { POSTGRES, query } from './server.ts';

const school = runningSchool();

const health = async () => (await fetch(`${school.url}/healthz`)).status;
const sqliteFile = () => join(school.store.folder, 'turtle-lab.sqlite');

function takeWriteLock() {
  const other = new Libsql(sqliteFile(), { timeout: 60_000 });
  onTestFinished(() => other.close());
  other.exec('begin immediate');
  return () => other.exec('commit');
}

describe.skipIf(POSTGRES)("when another program holds SQLite's write lock", () => {
  it('writes and /healthz are refused, and afterwards every kind of write is kept again', async () => {
    const { teacher, room, ada } = await school.lesson();
    const body = { attempts: [attemptAt(WIN)] };
    const rename = (name) => teacher.try('PATCH /api/classes/:class', { params: room.params, body: { name } });
    const release = takeWriteLock();
    const refused = await Promise.all([
      ada.try('POST /api/work', { body }).then(({ status }) => status),
      rename('Never').then(({ status }) => status),
      ada.try('PUT /api/pupils/:pupil/help', { params: ada.params, body: { needsHelp: true } }).then((a) => a.status),
      health(),
    ]);
    expect(refused).toEqual([503, 503, 503, 503]);
    release();

    expect((await rename('Herons')).status).toBe(200);
    expect(await query(school.store, `select name from classes where id = '${room.id}'`)).toEqual([{ name: 'Herons' }]);
    await ada.call('POST /api/work', { body });
    expect(await marksOf(teacher, room)).toHaveLength(1);
    expect(await health()).toBe(200);
  });

  it('reads are answered while a write waits, and the write goes through once the lock is free', async () => {
    const { teacher, room, ada } = await school.lesson();
    const release = takeWriteLock();
    const sending = send(ada, attemptAt(WIN));
    for (let count = 0; count < 5; count++) expect(await marksOf(teacher, room)).toEqual([]);
    release();
    await sending;
    expect(await marksOf(teacher, room)).toHaveLength(1);
  });
});

describe('/healthz', () => {
  it.runIf(!POSTGRES && process.platform === 'linux')('fails while the files cannot grow, and no longer', async () => {
    const { teacher, room, ada } = await school.lesson();
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${school.server.pid}`, `--fsize=${bytes}:`]);
    limitFiles(statSync(`${sqliteFile()}-wal`).size + 20_000);
    onTestFinished(() => limitFiles('unlimited'));
    let kept = 0;
    while ((await ada.try('POST /api/work', { body: { attempts: [attemptAt(WIN)] } })).status === 204) kept++;
    expect(await health()).toBe(503);

    limitFiles('unlimited');
    expect(await health()).toBe(200);
    await send(ada, attemptAt(WIN));
    expect(await marksOf(teacher, room)).toHaveLength(kept + 1);
  });

  it.runIf(POSTGRES)('fails while PostgreSQL can only be read', async () => {
    const name = new URL(school.store.url).pathname.slice(1);
    const setReadOnly = (value) =>
      query({ url: POSTGRES }, `alter database ${name} set default_transaction_read_only = ${value}`).then(() =>
        query({ url: POSTGRES }, `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`),
      );
    await setReadOnly('on');
    await expect.poll(async () => (await school.teacher.try('GET /api/classes')).status).toBe(200);
    expect(await health()).toBe(503);
    await setReadOnly('off');
    await expect.poll(health).toBe(200);
  });
});
