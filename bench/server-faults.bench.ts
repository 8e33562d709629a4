// Kills class servers and their database under writes, and then looks for every attempt that was acknowledged.
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresPrograms, startPostgres } from '../scripts/postgres.mjs';
import { marksOf } from '../tests/api/school.ts';
import { freshStore, serve } from '../tests/api/server.ts';
import { report } from './measure.ts';
import { ask, batch, CLASS_SIZE, COURSE, enrolSchool, IS_SHORT, LEVELS } from './server-load.ts';

const KILLS = IS_SHORT ? 3 : 20;
const DATABASE_CRASHES = IS_SHORT ? 1 : 3;
/** Keeps each pupil just within their rate. */
const PAUSE_MS = 55;
const GIVE_UP_MS = 20_000;

/** Pupils send a batch until it is acknowledged, and then never again: so whatever the server drops stays lost. */
function startWriting(pupils, servers) {
  const writing = { acknowledged: new Set(), open: 0, stopBy: Infinity };
  const write = async (pupil, turn) => {
    let body = batch();
    while (Date.now() < writing.stopBy) {
      writing.open++;
      const status = await ask(pupil, 'POST', '/api/work', body, servers[turn++ % servers.length].url);
      writing.open--;
      if (status === 204) {
        writing.acknowledged.add(body.attempts[0].id);
        if (writing.stopBy < Infinity) return;
        body = batch();
      }
      await sleep(PAUSE_MS);
    }
  };
  const done = Promise.all(pupils.map(write));
  return Object.assign(writing, { stop: () => ((writing.stopBy = Date.now() + GIVE_UP_MS), done) });
}

async function until(isSo) {
  const giveUpAt = Date.now() + GIVE_UP_MS;
  while (!isSo()) {
    if (Date.now() > giveUpAt) throw new Error(`Still not so: ${isSo}`);
    await sleep(1);
  }
}

/** Waits until attempts are being kept again, and one is on its way. */
function underWrites(writing) {
  const enough = writing.acknowledged.size + 30 + Math.random() * 60;
  return until(() => writing.acknowledged.size > enough && writing.open > 0);
}

async function trial(name, cluster, processes) {
  const store = await freshStore(cluster?.url ?? '');
  const servers = [];
  try {
    while (servers.length < processes) servers.push(await serve(store));
    const [room] = (await enrolSchool(servers[0], CLASS_SIZE)).rooms;
    const place = { course: COURSE.id, level: LEVELS[0] };
    for (const pupil of room.pupils)
      await pupil.call('PUT /api/pupils/:pupil/presence', { params: pupil.params, body: { place } });
    const writing = startWriting(room.pupils, servers);
    let updates = 0;
    const stream =
      cluster &&
      room.teacher.listen('GET /api/classes/:class/events', room.params, (event) => (updates += event === 'marks'));

    try {
      for (let kill = 0; kill < KILLS; kill++) {
        await underWrites(writing);
        // The same port, so that pupils never write to one that something else may have taken.
        const { port } = new URL(servers.at(-1).url);
        await servers.at(-1).stop('SIGKILL');
        servers[processes - 1] = await serve(store, '--port', port);
      }
      const recoveries = [];
      for (let crash = 0; cluster && crash < DATABASE_CRASHES; crash++) {
        await underWrites(writing);
        await cluster.crash();
        await cluster.start();
        const [began, kept, seen] = [performance.now(), writing.acknowledged.size, updates];
        await until(() => writing.acknowledged.size > kept && updates > seen);
        recoveries.push(performance.now() - began);
      }
      if (cluster)
        report(`${name}: slowest return of writes and of the teacher's open stream`, Math.max(...recoveries), 'ms');
    } finally {
      await writing.stop();
      stream?.close();
    }

    const ids = (await marksOf(room.teacher, room)).map(({ id }) => id);
    const found = new Set(ids);
    const outOf = `of ${writing.acknowledged.size} acknowledged`;
    report(`${name}: lost or unmarked`, [...writing.acknowledged].filter((id) => !found.has(id)).length, outOf, {
      atMost: 0,
    });
    report(`${name}: doubled`, ids.length - found.size, outOf, { atMost: 0 });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    store.remove();
  }
}

await trial(`SQLite, killed ${KILLS} times`, null, 1);
if (postgresPrograms()) {
  const cluster = await startPostgres();
  await trial(`PostgreSQL, one of two killed ${KILLS} times, ${DATABASE_CRASHES} database crashes`, cluster, 2).finally(
    cluster.remove,
  );
} else console.log('PostgreSQL is not installed, so its part is skipped.');
