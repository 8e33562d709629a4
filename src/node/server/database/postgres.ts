import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Relay } from '../event-bus.ts';
import { logFault } from '../log.ts';
import { sha256 } from '../tokens.ts';
import type { Db } from './tables.ts';

const CHANNEL = 'turtle_lab';
const CHECK_EVERY_MS = 15_000;
const RETRY_AFTER_MS = 500;

const settingsFor = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  application_name: 'turtle-lab',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  // A machine that vanishes in mid-transaction must not hold a pupil's row for hours.
  idle_in_transaction_session_timeout: 60_000,
});

/** A query that has a name is planned once for each connection. Planning ours costs more than running them. */
const preparing = (pool: pg.Pool): PostgresPool => ({
  end: () => pool.end(),
  async connect() {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
      client.query({ text, values, name: values.length ? sha256(text) : undefined });
    return { query, release: client.release } as unknown as PostgresPoolClient;
  },
});

export function openPostgres(url: string): Db {
  const pool = new pg.Pool({ ...settingsFor(url), max: 10 });
  // A lost connection fails the query that was using it, and the pool makes another. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool: preparing(pool) }) });
}

/** Carries notices between processes by LISTEN and NOTIFY, over a connection that is made again whenever it is lost. */
export function postgresRelay(url: string, db: Db): Relay {
  return {
    send: async (text) => void (await sql`select pg_notify(${CHANNEL}, ${text})`.execute(db)),
    async listen(hear, mayHaveMissed, signal) {
      while (!signal.aborted) {
        const client = new pg.Client({ ...settingsFor(url), query_timeout: 5000 });
        client.on('notification', ({ payload }) => hear(payload!));
        try {
          await Promise.race([once(client, 'error').then(([error]) => Promise.reject(error)), keepListening(client)]);
        } catch (error) {
          if (!signal.aborted) logFault('listening', error);
        }
        await client.on('error', () => {}).end();
        if (!signal.aborted) await sleep(RETRY_AFTER_MS);
      }

      /** Asking again shows up a connection that a firewall has dropped in silence. */
      async function keepListening(client: pg.Client): Promise<never> {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
        mayHaveMissed();
        for (;;) {
          await sleep(CHECK_EVERY_MS, null, { signal });
          await client.query('select 1');
        }
      }
    },
  };
}
