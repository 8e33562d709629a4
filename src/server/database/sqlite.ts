import { Kysely, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { Recent } from '../recent.ts';
import type { Db } from './tables.ts';

/** A commit reaches the disk before it returns, unless `flush.ts` sees to that, and what is erased is overwritten. */
const PRAGMAS = [
  'busy_timeout = 5000',
  'journal_mode = wal',
  'synchronous = full',
  'foreign_keys = on',
  'secure_delete = on',
];

/** SQLite can roll back a half-done migration, though Kysely does not count on it. */
class WholeMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function connect(path: string): SqliteDatabase {
  const file = new Libsql(path);
  for (const pragma of PRAGMAS) file.exec(`pragma ${pragma}`);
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
    // A transaction takes the write lock first, or a command run beside the server could make it fail half-way.
    prepare: (text) => prepared.get(text, () => prepare(text === 'begin' ? 'begin immediate' : text)),
  };
}

export function openSqlite(path: string): Db {
  const dialect = new SqliteDialect({ database: connect(path) });
  dialect.createAdapter = () => new WholeMigrations();
  return new Kysely({ dialect });
}
