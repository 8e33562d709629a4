// A throw-away PostgreSQL cluster in a folder of its own, on loopback. No cluster that the machine has is touched.
import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.mjs';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if it is installed. */
export function postgresPrograms() {
  const ofDebian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  return [...ofDebian.reverse(), ...process.env.PATH.split(delimiter)].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
}

/** PostgreSQL will not run as root. */
function owner() {
  const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};
}

export async function startPostgres() {
  const programs = postgresPrograms();
  if (!programs) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'turtle-lab-postgres-'));
  const [data, log, secret] = ['data', 'log', 'password'].map((name) => join(folder, name));
  const [user, port, password] = [owner(), await freePort(), randomUUID()];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  writeFileSync(secret, password);

  const run = (program, ...words) =>
    promisify(execFile)(join(programs, program), ['-D', data, ...words], { cwd: folder, ...user });
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const cluster = {
    url: `postgres://lab:${password}@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', '-l', log, '-o', settings, '-w', 'start'),
    /** With no checkpoint, as a power cut would. */
    crash: () => run('pg_ctl', '-m', 'immediate', '-w', 'stop'),
    /** The id of the process that all its others are children of. */
    pid: () => parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8')),
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await cluster.crash();
      rmSync(folder, { recursive: true });
    },
  };
  try {
    await run(
      'initdb',
      '-U',
      'lab',
      '--pwfile',
      secret,
      '-A',
      'scram-sha-256',
      '-E',
      'UTF8',
      '--locale=C',
      '--no-sync',
    );
    await cluster.start();
    return cluster;
  } catch (error) {
    if (existsSync(log)) console.error(readFileSync(log, 'utf8'));
    await cluster.remove();
    throw error;
  }
}
