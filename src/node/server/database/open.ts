import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Migrator, type Migration } from 'kysely';
import { InputError, refuse } from '../../../core/input/input-error.ts';
import { texts } from '../texts.ts';
import type { Db } from './tables.ts';

/** PostgreSQL if there is a `url`, or else SQLite in the `folder`. */
export interface Location {
  readonly url?: string;
  readonly folder: string;
}

export const sqliteFileIn = (folder: string): string => join(folder, 'turtle-lab.sqlite');

const MIGRATIONS = Object.fromEntries(
  Object.entries(import.meta.glob<Migration>('./migrations/*.ts', { eager: true })).map(([path, migration]) => [
    /(\d+)-/.exec(path)![1]!,
    migration,
  ]),
);

const migratorOf = (db: Db): Migrator => new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });

/** Whether the tables are just as this release makes them. */
export async function isUpToDate(db: Db): Promise<boolean> {
  const done = await db
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom('kysely_migration')
    .select('name')
    .execute();
  return done.length === Object.keys(MIGRATIONS).length;
}

/** Processes that start together take turns at this. */
export async function migrate(db: Db): Promise<void> {
  const { error } = await migratorOf(db).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) refuse(texts('newerDatabase'));
  if (error) throw error;
}

/** Opens the database and runs `prepare` on it. Only with `mayCreate` is a missing SQLite file made. */
export async function openDatabase({ url, folder }: Location, mayCreate: boolean, prepare = migrate): Promise<Db> {
  const file = sqliteFileIn(folder);
  if (!url && !mayCreate && !existsSync(file)) refuse(texts('noDatabase'), folder);
  let db: Db | undefined;
  try {
    if (!url) mkdirSync(folder, { recursive: true, mode: 0o700 });
    db = url ? (await import('./postgres.ts')).openPostgres(url) : (await import('./sqlite.ts')).openSqlite(file);
    await prepare(db);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof InputError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    return refuse(texts('cannotOpen', { cause: message || String(code) }), url ? 'DATABASE_URL' : folder);
  }
}
