import type { DBSchema } from 'idb';
import type { Layout } from './connection.ts';
import type { Attempt, Draft, KeptPuzzle } from './records.ts';

/** Every key begins with the owner, which is a tag's `storage-key`. */
export interface Schema extends DBSchema {
  attempts: { key: [owner: string, id: string]; value: Attempt };
  drafts: { key: [owner: string, address: string]; value: Draft };
  puzzles: { key: [owner: string, hash: string]; value: KeptPuzzle };
  settings: { key: [owner: string, name: string]; value: { version: number; name: string; value: unknown } };
}

export const DATABASE: Layout<Schema> = {
  name: 'turtle-lab',
  version: 1,
  stores: ['attempts', 'drafts', 'puzzles', 'settings'],
};

/** The keys of one owner. An array sorts after every string. */
export const ownedBy = (owner: string): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);
