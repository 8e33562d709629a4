import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

/** Brings a database from one version to the next. It may wait for nothing but its own transaction. */
export type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => unknown;

export interface DatabaseLayout {
  readonly name: string;
  /** The object store that holds the records. */
  readonly store: string;
  /**
   * One for each version, oldest first. Add one with any change to what is stored: an older release then cannot open
   * the database, so it spoils nothing.
   */
  readonly migrations: readonly Migration[];
}

interface Listener {
  /** The browser has closed the database, as Safari does in a background tab. */
  onLost(): void;
  /** The database that was opened again is a new one, since the old one was cleared. */
  onReplaced(): void;
}

/** The object store with a random number that tells a database from an earlier one of the same name. */
const IDENTITY = 'identity';

/** Opens an IndexedDB database, migrates it, and opens it again whenever it has been closed. */
export class Connection {
  private database: Promise<IDBPDatabase> | null = null;
  private identity: number | undefined;

  constructor(
    private readonly layout: DatabaseLayout,
    private readonly listener: Listener,
  ) {}

  /** A browser does not always say that it has closed a database, so work that fails is tried once more. */
  async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const opening = (this.database ??= this.open());
    try {
      return await work(await opening);
    } catch {
      if (this.database === opening) this.close();
      return work(await (this.database ??= this.open()));
    }
  }

  /** Lets go once the work in progress is done. */
  close(): void {
    this.database?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.database = null;
  }

  private async open(): Promise<IDBPDatabase> {
    const { name, migrations } = this.layout;
    const database = await openDB(name, migrations.length, {
      upgrade: (old, version, _, transaction) => {
        // The abort reaches the caller as a failure to open, and leaves the old version whole.
        transaction.done.catch(() => undefined);
        this.migrate(old, version, transaction).catch(() => transaction.error ?? transaction.abort());
      },
      // A newer release in another tab must not be kept waiting.
      blocking: () => this.close(),
      terminated: () => {
        this.close();
        this.listener.onLost();
      },
    });
    const before = this.identity;
    this.identity = await database.get(IDENTITY, 0);
    if (before !== undefined && before !== this.identity) this.listener.onReplaced();
    return database;
  }

  private async migrate(database: IDBPDatabase, from: number, transaction: Parameters<Migration>[1]): Promise<void> {
    if (!database.objectStoreNames.contains(IDENTITY)) await database.createObjectStore(IDENTITY).put(Math.random(), 0);
    for (const migration of this.layout.migrations.slice(from)) await migration(database, transaction);
  }
}
