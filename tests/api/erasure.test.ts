import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runningSchool } from './running.ts';
import { accept, attemptAt, classOf, draftAt, marksOf, signIn } from './school.ts';
import { command, POSTGRES, query, serve, tokenIn } from './server.ts';

const school = runningSchool();

/** Another process reads them, since closing one of SQLite's files here would drop this process's locks on it. */
const files = () => execFileSync('sh', ['-c', 'cat turtle-lab.sqlite*'], { cwd: school.store.folder, maxBuffer: 1e9 });
const readable = (...texts) => texts.filter((text) => files().includes(text));

/** Pupils whose work is mixed in the same pages, and grows there as it is marked. Their blocks hold their names. */
async function busyClass(names) {
  const room = await classOf(school.teacher, names);
  const pupils = await Promise.all(room.pupils.map((card) => signIn(school.url, room, card)));
  for (let round = 0; round < 12; round++) {
    for (const [index, pupil] of pupils.entries()) {
      const name = names[index];
      const attempts = Array.from({ length: 20 }, (_, size) => attemptAt([{ call: name.repeat(1 + size) }]));
      await pupil.call('POST /api/work', { body: { attempts, drafts: [draftAt(round, name.repeat(1 + round * 50))] } });
    }
  }
  await marksOf(school.teacher, room);
  return { room, pupils };
}

describe.skipIf(POSTGRES)("SQLite's files, while the server runs, hold nothing of", () => {
  it('an erased pupil, and then nothing of their erased class', async () => {
    const names = ['Quillon', 'Zephyrine', 'Oyelaran', 'Wrenna', 'Xanthippe'];
    const { room, pupils } = await busyClass(names);
    expect(readable(...names, room.code)).toEqual([...names, room.code]);
    for (const [index, { id, params }] of pupils.slice(0, -1).entries()) {
      await school.teacher.call('DELETE /api/pupils/:pupil', { params });
      expect(readable(...names, id)).toEqual(names.slice(index + 1));
    }
    expect(await marksOf(school.teacher, room)).toHaveLength(240);
    await school.teacher.call('DELETE /api/classes/:class', { params: room.params });
    expect(readable(...names, room.code, room.id)).toEqual([]);
  });

  it('a teacher whose account was closed', async () => {
    const { id, username } = await accept(school.url, tokenIn((await command(school.store, 'invite')).stdout));
    expect(readable(id, username)).toEqual([id, username]);
    expect(await command(school.store, 'remove-teacher', username)).toMatchObject({ code: 0 });
    expect(readable(id, username)).toEqual([]);
  });

  it('a pupil who was erased during a backup, once that is done', async () => {
    const { pupils } = await classOf(school.teacher, ['Isaura']);
    const reader = new Libsql(join(school.store.folder, 'turtle-lab.sqlite'));
    onTestFinished(() => reader.close());
    reader.exec('begin; select count(*) from pupils');
    await school.teacher.call('DELETE /api/pupils/:pupil', { params: { pupil: pupils[0].id } });
    expect(readable('Isaura')).toEqual(['Isaura']);
    reader.exec('commit');
    await expect.poll(() => readable('Isaura')).toEqual([]);
  });

  it('a pupil whose purge was cut short, once it has started again', async () => {
    await classOf(school.teacher, ['Perpetua']);
    await school.server.stop('SIGKILL');
    const other = new Libsql(join(school.store.folder, 'turtle-lab.sqlite'));
    other.exec("delete from pupils where name = 'Perpetua'; insert into erasures values ('left')");
    onTestFinished(() => other.close());
    expect(readable('Perpetua')).toEqual(['Perpetua']);
    school.server = await serve(school.store);
    await expect.poll(() => readable('Perpetua')).toEqual([]);
    await expect.poll(() => query(school.store, 'select id from erasures')).toEqual([]);
  });
});
