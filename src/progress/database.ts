import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Attempt, Draft, KeptPuzzle } from './records.ts';

/** Every key begins with the owner, which is a tag's `storage-key`. */
interface Schema extends DBSchema {
  attempts: { key: [owner: string, id: string]; value: Attempt };
  drafts: { key: [owner: string, address: string]; value: Draft };
  puzzles: { key: [owner: string, hash: string]; value: KeptPuzzle };
  settings: { key: [owner: string, name: string]; value: { version: number; name: string; value: unknown } };
}

export type Database = IDBPDatabase<Schema>;

const STORES = ['attempts', 'drafts', 'puzzles', 'settings'] as const;

/** An async function, so that a browser which blocks storage by throwing gives a rejection too. */
export async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>('turtle-lab', 1, {
    upgrade: (fresh) => STORES.forEach((store) => fresh.createObjectStore(store)),
    // A newer release in another tab must not be kept waiting.
    blocking: () => database.close(),
  });
  return database;
}

/** The keys of one owner. An array sorts after every string. */
export const ownedBy = (owner: string): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);
