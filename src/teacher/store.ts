import type { DBSchema } from 'idb';
import { Connection, type Layout } from '../progress/connection.ts';

export const KEPT_VERSION = 1;

/** One kind of thing that a teacher keeps. Every shelf that `backup.ts` lists is in the backup. */
export interface Shelf<Item extends { readonly id: string } = { readonly id: string }> {
  readonly name: string;
  /** Checks an item from a backup, and refuses a bad one. */
  read(item: unknown): Item | Promise<Item>;
  /** What to keep when a backup and the browser hold different items under one id. It must lose nothing. */
  reconcile(newer: Item, older: Item): readonly Item[];
}

export interface Kept<Item = { readonly id: string }> {
  readonly version: number;
  readonly shelf: string;
  /** When it was last changed. */
  readonly at: number;
  readonly item: Item;
}

type Key = [shelf: string, id: string];

interface Schema extends DBSchema {
  kept: { key: Key; value: Kept };
}

/** What other tabs are told. */
interface Change {
  readonly added: readonly Kept[];
  readonly removed: readonly Key[];
}

const DATABASE: Layout<Schema> = { name: 'turtle-lab-teacher', version: 1, stores: ['kept'] };
const keyOf = ({ shelf, item }: Kept): Key => [shelf, item.id];

/**
 * A teacher's things, apart from pupils' work. They are held in memory and written through to IndexedDB, each by
 * itself, so two tabs never undo each other. It fires `change` when any does, here or in another tab.
 */
export class TeacherStore extends EventTarget {
  private readonly kept = new Map<string, Kept>();
  private readonly storage = new Connection<Schema, Change>(DATABASE, () => this.dispatchEvent(new Event('change')));

  /** Null unless storage has failed. */
  get trouble(): Connection<Schema, Change>['trouble'] {
    return this.storage.trouble;
  }

  /** Reads what is stored, and listens to other tabs until `disconnect`. */
  async connect(): Promise<void> {
    this.storage.listen(DATABASE.name, (change) => this.remember(change));
    this.remember({ added: (await this.storage.use((database) => database.getAll('kept'))) ?? [], removed: [] });
  }

  disconnect(): void {
    this.storage.close();
  }

  /** Latest first. What a newer release wrote stays stored, and out of sight. */
  get everything(): Kept[] {
    return [...this.kept.values()].filter(({ version }) => version === KEPT_VERSION).sort((a, b) => b.at - a.at);
  }

  /** Latest first. An item is the same object until it is put again. */
  all<Item extends { readonly id: string }>({ name }: Shelf<Item>): Item[] {
    return this.everything.filter(({ shelf }) => shelf === name).map(({ item }) => item as Item);
  }

  get<Item extends { readonly id: string }>(shelf: Shelf<Item>, id: string | undefined): Item | undefined {
    return this.all(shelf).find((item) => item.id === id);
  }

  put<Item extends { readonly id: string }>({ name }: Shelf<Item>, ...items: Item[]): Promise<void> {
    return this.keep(items.map((item) => ({ version: KEPT_VERSION, shelf: name, at: Date.now(), item })));
  }

  /** Like `put`, for records that have their dates already. */
  keep(added: readonly Kept[]): Promise<void> {
    // Safari clears a site's storage after a week without a visit, unless it has agreed to keep it.
    if (!this.kept.size) void navigator.storage?.persist?.();
    return this.change({ added, removed: [] });
  }

  remove({ name }: Pick<Shelf, 'name'>, ...ids: string[]): Promise<void> {
    return this.change({ added: [], removed: ids.map((id) => [name, id]) });
  }

  private async change(change: Change): Promise<void> {
    this.remember(change);
    this.storage.tell(change);
    await this.storage.use((database) => {
      const { store, done } = database.transaction('kept', 'readwrite');
      const writes = change.added.map((kept) => store.put(kept, keyOf(kept)));
      return Promise.all([done, ...writes, ...change.removed.map((key) => store.delete(key))]);
    });
  }

  private remember({ added, removed }: Change): void {
    for (const kept of added) this.kept.set(JSON.stringify(keyOf(kept)), kept);
    for (const key of removed) this.kept.delete(JSON.stringify(key));
    this.dispatchEvent(new Event('change'));
  }
}
