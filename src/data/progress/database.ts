import type { DatabaseLayout } from '../storage/connection.ts';
import { toTypedTables } from './migrations/002-typed-tables.ts';

/** A key is `[owner, table, id]`. An owner is a device or one pupil's work, and begins with a tag's `storage-key`. */
export const DATABASE: DatabaseLayout = {
  name: 'turtle-lab',
  store: 'records',
  migrations: [
    (database) => ['attempts', 'drafts', 'puzzles', 'settings'].forEach((name) => database.createObjectStore(name)),
    toTypedTables,
  ],
};
