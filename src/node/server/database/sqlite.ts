import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import type { CompiledQuery, DatabaseConnection, QueryResult, SqliteDatabase, SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import AsyncLibsql from 'libsql/promise';
import { Recent } from '../recent.ts';
import type { Db } from './tables.ts';

/** How long a query waits for another program to let go of the database. */
const LOCK_WAIT_MS = 5000;
const RETRY_EVERY_MS = 20;
const SQLITE_BUSY = 5;

/** A commit reaches the disk before it returns, unless `flush.ts` sees to that, and what is deleted is overwritten. */
const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on'];

/** SQLite can roll back a half-done migration, though Kysely does not count on it. */
class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function withCachedStatements(file: Libsql.Database): SqliteDatabase {
  const prepared = new Recent<SqliteStatement>(200);
  function prepare(text: string): SqliteStatement {
    const statement = file.prepare(text);
    // It is read at each use, and would cross into native code each time.
    return Object.defineProperty(statement, 'reader', { value: statement.reader }) as SqliteStatement;
  }
  return {
    close: () => void file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare: (text) => prepared.get(text, () => prepare(text)),
  };
}

const isBusy = (error: unknown): boolean =>
  error instanceof Libsql.SqliteError && (error.rawCode ?? 0) % 256 === SQLITE_BUSY;

/**
 * Takes the write lock before any prepared statement writes. libsql resets a statement only as it runs it again, so one
 * that has met SQLITE_BUSY stays in progress, and SQLite commits nothing on that connection meanwhile. `exec` has no
 * such fault, since it disposes of its statement.
 */
class LockingDriver extends SqliteDriver {
  constructor(private readonly file: Libsql.Database) {
    super({ database: withCachedStatements(file) });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.execute(connection, query),
      streamQuery: (query, size) => connection.streamQuery(query, size),
    };
  }

  override async beginTransaction(): Promise<void> {
    await this.whenFree(() => this.file.exec('begin immediate'));
  }

  private async execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    const { file } = this;
    const run = (): Promise<QueryResult<Row>> => connection.executeQuery(query);
    if (file.inTransaction) return run();
    if (/^(select|pragma|vacuum|rollback)\b/.test(query.sql)) return this.whenFree(run);
    await this.beginTransaction();
    try {
      const result = await run();
      file.exec('commit');
      return result;
    } finally {
      if (file.inTransaction) file.exec('rollback');
    }
  }

  /** SQLite's own wait would stop the thread that answers everyone. Here, others have the connection meanwhile. */
  private async whenFree<Result>(attempt: () => Result): Promise<Awaited<Result>> {
    for (const deadline = performance.now() + LOCK_WAIT_MS; ;) {
      try {
        return await attempt();
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
      }
      await this.releaseConnection();
      await sleep(RETRY_EVERY_MS);
      await super.acquireConnection();
    }
  }
}

export function openSqlite(path: string): Db {
  const file = new Libsql(path, { timeout: LOCK_WAIT_MS });
  for (const pragma of [...PRAGMAS, 'busy_timeout = 0']) file.exec(`pragma ${pragma}`);
  const dialect = new SqliteDialect({ database: file as SqliteDatabase });
  dialect.createAdapter = () => new WholeMigrations();
  dialect.createDriver = () => new LockingDriver(file);
  return new Kysely({ dialect });
}

/** Writes the file afresh, on another thread. Reads go on meanwhile, and writes wait. */
export async function vacuum(path: string): Promise<void> {
  const file = new AsyncLibsql(path, { timeout: LOCK_WAIT_MS });
  try {
    await file.exec('pragma temp_store = file; pragma secure_delete = on; vacuum; pragma wal_checkpoint(passive)');
  } finally {
    file.close();
  }
}
