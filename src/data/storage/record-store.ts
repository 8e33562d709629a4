import { dequal } from 'dequal';
import type { IDBPDatabase } from 'idb';
import { Connection, type DatabaseLayout } from './connection.ts';
import type { Row, Table, TableName } from './table.ts';

/** `outdated` if a newer release has the database. Otherwise storage is blocked or full. */
export type StorageFailure = 'unavailable' | 'outdated';

/** Tells of records that have changed. With no rows, it is the store's `failure` that has. */
export class RecordsChanged extends Event {
  constructor(
    readonly rows: readonly Row[],
    /** False if they were read from storage, as when another tab wrote them. */
    readonly isLocal: boolean,
  ) {
    super('change');
  }
}

const RETRY_MS = 5000;

const placeOf = ({ table, id }: Row): string => JSON.stringify([table, id]);

/**
 * Tables of records, kept in IndexedDB under the key `[...prefix, table, id]`. They are held in memory and written
 * through, so everything still works where storage is blocked or full, and what could not be written is tried again.
 * Every tab follows the others' changes. It fires `RecordsChanged`, and never throws for storage.
 */
export class RecordStore extends EventTarget {
  /** Null while storage has everything. */
  failure: StorageFailure | null = null;

  private readonly tables = new Map<string, Map<string, unknown>>();
  /** The latest row for each place that storage does not have yet. */
  private readonly unsaved = new Map<string, Row>();
  private readonly connection: Connection;
  private otherTabs: BroadcastChannel | null = null;
  /** Whether memory and storage may differ, since something failed. */
  private needsRepair = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly layout: DatabaseLayout,
    private readonly prefix: readonly string[] = [],
  ) {
    super();
    this.connection = new Connection(layout, {
      onLost: () => void this.refresh(),
      onReplaced: () => {
        for (const row of this.rows) this.unsaved.set(placeOf(row), row);
        this.needsRepair = true;
      },
    });
  }

  /** Reads what is stored, and follows the other tabs until `disconnect`. */
  connect(): Promise<void> {
    this.otherTabs ??= this.openChannel();
    this.otherTabs.onmessage = ({ data }: MessageEvent<Row[]>) => void this.follow(data);
    return this.refresh();
  }

  disconnect(): void {
    this.otherTabs?.close();
    this.otherTabs = null;
    clearTimeout(this.retry);
    this.connection.close();
  }

  /** Every record of every table. */
  get rows(): Row[] {
    return [...this.tables].flatMap(([table, byId]) => Array.from(byId, ([id, value]) => ({ table, id, value })));
  }

  table<Rows>({ name: table }: TableName<Rows>): Table<Rows> {
    return {
      get: (id) => this.recordsIn(table).get(id) as Rows[typeof id] | undefined,
      all: () => [...this.recordsIn(table).values()] as Rows[keyof Rows][],
      put: (id, value) => this.write([{ table, id, value }]),
      remove: (...ids) => this.write(ids.map((id) => ({ table, id }))),
    };
  }

  /** Storage takes all of the rows or none. */
  async write(rows: readonly Row[]): Promise<void> {
    if (!rows.length) return;
    for (const row of rows) this.unsaved.set(placeOf(row), row);
    const saving = this.use((database) => this.save(database, rows));
    this.remember(rows, true);
    if ((await saving) && this.needsRepair) await this.refresh();
  }

  clear(): Promise<void> {
    return this.write(this.rows.map(({ table, id }) => ({ table, id })));
  }

  /** Reads all that storage has, and then writes whatever it lacks. */
  async refresh(): Promise<void> {
    await this.use(async (database) => {
      this.needsRepair = false;
      await this.readAll(database);
      await this.save(database, [...this.unsaved.values()]);
    });
  }

  private async follow(places: readonly Row[]): Promise<void> {
    const isRead = await this.use(async (database) => {
      const { store, done } = database.transaction(this.layout.store);
      const [, ...values] = await Promise.all([done, ...places.map((row) => store.get(this.keyOf(row)))]);
      this.adopt(places.map((row, index) => ({ ...row, value: values[index] })));
    });
    if (isRead && this.needsRepair) await this.refresh();
  }

  private async readAll(database: IDBPDatabase): Promise<void> {
    // An array sorts after every string.
    const range = IDBKeyRange.bound([...this.prefix], [...this.prefix, []]);
    const { store, done } = database.transaction(this.layout.store);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    const stored = keys.map((key, index): Row => {
      const [table, id] = (key as string[]).slice(-2) as [string, string];
      return { table, id, value: values[index] };
    });
    const places = new Set(stored.map(placeOf));
    const gone = this.rows.filter((row) => !places.has(placeOf(row))).map(({ table, id }) => ({ table, id }));
    this.adopt([...stored, ...gone]);
  }

  private async save(database: IDBPDatabase, rows: readonly Row[]): Promise<void> {
    if (!rows.length) return;
    // A second try must not put back a row that has been changed since the first.
    const latest = rows.map(({ table, id }) => ({ table, id, value: this.recordsIn(table).get(id) }));
    const transaction = database.transaction(this.layout.store, 'readwrite');
    const { store } = transaction;
    const writes = latest.map((row) =>
      row.value === undefined ? store.delete(this.keyOf(row)) : store.put(row.value, this.keyOf(row)),
    );
    // Left alone, a transaction waits to hear from the page again, and is lost if the page closes first.
    transaction.commit();
    // The first message is for a page that is closing. The second is for a tab whose read overtook this write.
    this.tellOtherTabs(rows);
    await Promise.all([transaction.done, ...writes]);
    this.tellOtherTabs(rows);
    for (const row of rows) if (this.unsaved.get(placeOf(row)) === row) this.unsaved.delete(placeOf(row));
  }

  /** Says whether the work was done. */
  private async use(work: (database: IDBPDatabase) => Promise<void>): Promise<boolean> {
    try {
      await this.connection.use(work);
      if (!this.needsRepair) this.noteFailure(null);
      return true;
    } catch (error) {
      this.needsRepair = true;
      clearTimeout(this.retry);
      if (this.otherTabs && this.unsaved.size) this.retry = setTimeout(() => void this.refresh(), RETRY_MS);
      this.noteFailure((error as Error | null)?.name === 'VersionError' ? 'outdated' : 'unavailable');
      return false;
    } finally {
      // A last draft comes after `disconnect`. Left open, the database would keep a removed tag in memory for ever.
      if (!this.otherTabs) this.connection.close();
    }
  }

  private noteFailure(failure: StorageFailure | null): void {
    if (failure === this.failure) return;
    this.failure = failure;
    this.dispatchEvent(new RecordsChanged([], true));
  }

  /** Takes what storage has, but for the places where this tab has something newer to write. */
  private adopt(stored: readonly Row[]): void {
    const isNews = (row: Row): boolean =>
      !this.unsaved.has(placeOf(row)) && !dequal(row.value, this.recordsIn(row.table).get(row.id));
    const news = stored.filter(isNews);
    if (news.length) this.remember(news, false);
  }

  private remember(rows: readonly Row[], isLocal: boolean): void {
    for (const { table, id, value } of rows) {
      if (value === undefined) this.recordsIn(table).delete(id);
      else this.recordsIn(table).set(id, value);
    }
    this.dispatchEvent(new RecordsChanged(rows, isLocal));
  }

  /** They are told where to look, and read it themselves, so that all end with what storage has. */
  private tellOtherTabs(rows: readonly Row[]): void {
    const channel = this.otherTabs ?? this.openChannel();
    channel.postMessage(rows.map(({ table, id }) => ({ table, id })));
    if (channel !== this.otherTabs) channel.close();
  }

  private openChannel(): BroadcastChannel {
    return new BroadcastChannel(JSON.stringify([this.layout.name, ...this.prefix]));
  }

  private recordsIn(table: string): Map<string, unknown> {
    if (!this.tables.has(table)) this.tables.set(table, new Map());
    return this.tables.get(table)!;
  }

  private keyOf({ table, id }: Row): string[] {
    return [...this.prefix, table, id];
  }
}
