import { openDB, type IDBPDatabase, type StoreKey, type StoreNames, type StoreValue } from 'idb';

export interface Layout<Schema> {
  readonly name: string;
  /** Raise it with any change to what is stored. An older release then cannot open the database, so it spoils nothing. */
  readonly version: number;
  readonly stores: readonly StoreNames<Schema>[];
}

/** Left alone, a transaction waits to hear from the page again, and is lost if the page closes first. */
export function committed(
  writing: { commit(): void; done: Promise<void> },
  writes: Promise<unknown>[],
): Promise<unknown> {
  writing.commit();
  return Promise.all([writing.done, ...writes]);
}

/** The way to an IndexedDB database, and to the other tabs that use it. A failure is noted, and never thrown. */
export class Connection<Schema, News> {
  /** Once storage has failed: `outdated` if a newer release has the database, and else it is blocked or full. */
  trouble: 'unavailable' | 'outdated' | null = null;

  private database: Promise<IDBPDatabase<Schema>> | null = null;
  private otherTabs: BroadcastChannel | null = null;

  constructor(
    private readonly layout: Layout<Schema>,
    private readonly onTrouble: () => void,
  ) {}

  /** Hears what other tabs `tell` on a channel, until `close`. */
  listen(channel: string, hear: (news: News) => void): void {
    this.otherTabs ??= new BroadcastChannel(channel);
    this.otherTabs.onmessage = ({ data }: MessageEvent<News>) => hear(data);
  }

  tell(news: News): void {
    this.otherTabs?.postMessage(news);
  }

  async use<T>(work: (database: IDBPDatabase<Schema>) => T | Promise<T>): Promise<T | undefined> {
    try {
      if (this.otherTabs) return await work(await (this.database ??= this.open()));
      // A last draft comes after `close`. Left open, the database would keep a removed tag in memory for ever.
      const database = await this.open();
      return await Promise.resolve(work(database)).finally(() => database.close());
    } catch (error) {
      this.trouble = (error as Error | null)?.name === 'VersionError' ? 'outdated' : 'unavailable';
      this.onTrouble();
      return undefined;
    }
  }

  async put<Store extends StoreNames<Schema>>(
    name: Store,
    value: StoreValue<Schema, Store>,
    key: StoreKey<Schema, Store>,
  ): Promise<void> {
    await this.use((database) => {
      const writing = database.transaction(name, 'readwrite');
      return committed(writing, [writing.store.put(value, key)]);
    });
  }

  /** Lets go once the writes in progress are done. */
  close(): void {
    this.otherTabs?.close();
    if (this.database) void this.use((database) => database.close());
    this.otherTabs = this.database = null;
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const { name, version, stores } = this.layout;
    return openDB<Schema>(name, version, {
      upgrade: (fresh) => stores.forEach((store) => fresh.createObjectStore(store)),
      // A newer release in another tab must not be kept waiting.
      blocking: () => this.close(),
    });
  }
}
