// The built `turtle-lab serve` on loopback, with a database of its own. API tests, journeys and benchmarks share this.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';

const CLI = 'dist/node/cli.js';

/** Set by `npm run test:postgres`. Without it, everything runs on SQLite. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

/** An empty database: a folder, and with `cluster` a new database in that throw-away PostgreSQL. */
export async function freshStore(cluster = POSTGRES) {
  const folder = mkdtempSync(join(tmpdir(), 'turtle-lab-test-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  if (!cluster) return { folder, url: '', remove };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { folder, url: new URL(name, cluster).href, remove };
}

/** A DATABASE_URL of the developer's own must never be reached. */
const environmentOf = (store) => ({ ...process.env, DATABASE_URL: store.url });

/** Runs another `turtle-lab` command on the store. */
export const command = (store, ...words) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [CLI, ...words, '--data', store.folder],
      { env: environmentOf(store) },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

export const tokenIn = (text) => /invitation=([\w-]+)/.exec(text)?.[1];

/** `output()` is the last megabyte that it printed. `stop` gives its exit code. */
export async function serve(store, ...options) {
  const words = [CLI, 'serve', '--port', '0', '--data', store.folder, ...options];
  const child = spawn(process.execPath, words, { env: environmentOf(store) });
  const exited = once(child, 'close').then(([code]) => code);
  const abandon = () => child.kill('SIGKILL');
  process.once('exit', abandon);
  exited.then(() => process.off('exit', abandon));

  let output = '';
  const url = await new Promise((resolve, reject) => {
    let found;
    const read = (text) => {
      output = (output.length > 2e6 ? output.slice(-1e6) : output) + text;
      found ??= /Turtle Lab is .*?(http:\S+)\//.exec(output)?.[1];
      if (found) resolve(found);
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', read);
    exited.then(() => reject(new Error(`The server did not start: ${output}`)));
  });
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exited);
  return { url, pid: child.pid, firstToken: tokenIn(output), output: () => output, stop };
}

/** Reads or changes the database behind the server's back. */
export async function query(store, text) {
  if (store.url) {
    const client = new pg.Client(store.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const file = new Libsql(join(store.folder, 'turtle-lab.sqlite'), { timeout: 60_000 });
  const statement = file.prepare(text);
  const rows = statement.reader ? statement.all() : (statement.run(), []);
  file.close();
  return rows;
}
