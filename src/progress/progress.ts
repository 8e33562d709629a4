import type { Level } from '../engine/level.ts';
import type { Stars } from '../engine/stars.ts';
import { committed, Connection } from './connection.ts';
import { DATABASE, ownedBy, type Schema } from './database.ts';
import { keyOf, RECORD_VERSION } from './records.ts';
import type { Address, Attempt, Draft, KeptPuzzle, Work } from './records.ts';
import { carriesOn, recentOf, type Stretch } from './stretches.ts';

/** The settings that each pupil has for themselves. The rest are the device's. */
const PERSONAL = [
  'seenBlocks',
  'showsCode',
  'dialect',
  'playedLast',
  'stretches',
  'iconsOnly',
  'readAloud',
  'highContrast',
];

/** What other tabs are told. */
interface News {
  readonly added: readonly Attempt[];
  readonly removed: readonly string[];
}

/**
 * One owner's work. It is held in memory and written through to IndexedDB, so a level still plays where storage is
 * blocked or full. It fires `change` when attempts or settings change, here or in another tab,
 * `draft` when a draft is saved, and `merge` when attempts or drafts have been added.
 */
export class Progress extends EventTarget {
  readonly loaded: Promise<void>;

  /** By address, then by id. */
  private readonly attempts = new Map<string, Map<string, Attempt>>();
  private readonly drafts = new Map<string, Draft>();
  private readonly puzzles = new Map<string, KeptPuzzle>();
  private readonly settings = new Map<string, unknown>();
  private readonly storage = new Connection<Schema, News>(DATABASE, () => this.announce());
  private activeAt: number | null = null;
  private hasJustWon = false;

  /** `device` keeps the settings that all pupils share. */
  constructor(
    readonly owner: string,
    private readonly device?: Progress,
  ) {
    super();
    this.loaded = this.connect();
  }

  /** False once storage has failed. */
  get isSaved(): boolean {
    return !this.storage.trouble;
  }

  /** Whether that is because a newer release has saved work here. */
  get isOutdated(): boolean {
    return this.storage.trouble === 'outdated';
  }

  /** Reads what is stored, and listens to other tabs until `disconnect`. */
  async connect(): Promise<void> {
    this.storage.listen(`turtle-lab ${this.owner}`, ({ added, removed }) => this.remember(added, removed));
    await this.storage.use(async (database) => {
      const range = ownedBy(this.owner);
      const reading = Promise.all([database.getAll('attempts', range), database.getAll('settings', range)]);
      const [attempts, settings] = await reading;
      for (const { name, value } of settings) this.settings.set(name, value);
      this.remember(attempts);
    });
  }

  disconnect(): void {
    this.storage.close();
  }

  /** Oldest first. */
  attemptsAt(address: Address): Attempt[] {
    return [...(this.attempts.get(keyOf(address))?.values() ?? [])].sort((a, b) => a.at - b.at);
  }

  /** At every level of a course, oldest first. */
  attemptsIn(course: string): Attempt[] {
    const all = [...this.attempts.values()].flatMap((byId) => [...byId.values()]);
    return all.filter((attempt) => attempt.course === course).sort((a, b) => a.at - b.at);
  }

  starsAt(address: Address): Stars {
    return this.best(address, 'stars') as Stars;
  }

  best(address: Address, what: 'stars' | 'score'): number {
    return this.attemptsAt(address).reduce((best, { shown }) => Math.max(best, shown[what] ?? 0), 0);
  }

  async record(attempt: Attempt, level: Level): Promise<void> {
    const puzzle = { version: RECORD_VERSION, hash: attempt.puzzle, level };
    this.noteWork(attempt, attempt);
    await this.merge({ attempts: [attempt], puzzles: [puzzle], drafts: [] });
    // Safari clears a site's storage after a week without a visit, unless it has agreed to keep it.
    const isFirstWin = attempt.shown.stars > 0 && !this.setting('askedToPersist');
    if (!isFirstWin) return;
    this.choose('askedToPersist', true);
    void navigator.storage?.persist?.();
  }

  /** Asks storage each time, since another tab may have the newer draft. */
  async draftAt(address: Address): Promise<Draft | undefined> {
    const key = keyOf(address);
    this.rememberDraft(await this.storage.use((database) => database.get('drafts', [this.owner, key])));
    return this.drafts.get(key);
  }

  saveDraft({ course, level }: Address, part: Pick<Draft, 'blocks' | 'presses'>): void {
    const key = keyOf({ course, level });
    this.noteWork({ course, level });
    // The draft before may come from a device whose clock is ahead.
    const at = Math.max(Date.now(), (this.drafts.get(key)?.at ?? 0) + 1);
    const draft = { ...this.drafts.get(key), ...part, version: RECORD_VERSION, course, level, at };
    this.drafts.set(key, draft);
    void this.storage.put('drafts', draft, [this.owner, key]);
    this.dispatchEvent(new Event('draft'));
  }

  setting<T>(name: string): T | undefined {
    return this.keeperOf(name).settings.get(name) as T | undefined;
  }

  /** The settings whose names begin with `prefix`. With one for each item of a list, two tabs can both add to it. */
  settingsUnder<T>(prefix: string): T[] {
    const found = [...this.keeperOf(prefix).settings].filter(([name, value]) => name.startsWith(prefix) && value);
    return found.map(([, value]) => value as T);
  }

  choose(name: string, value: unknown): void {
    const keeper = this.keeperOf(name);
    keeper.settings.set(name, value);
    const setting = { version: RECORD_VERSION, name, value };
    void keeper.storage.put('settings', setting, [keeper.owner, name]);
    this.announce();
  }

  /** The latest work, oldest first. */
  get stretches(): Stretch[] {
    return recentOf(this.setting<Stretch[]>('stretches') ?? [], Date.now());
  }

  /** Gives the stretches from the time `from` on to the pupil who really made them, and puts back what they replaced. */
  async giveAway(from: number, maker: Progress): Promise<void> {
    const given = this.stretches.filter((stretch) => stretch.from >= from);
    const ids = given.flatMap(({ attempts }) => attempts);
    const firstAtLevel = new Map([...given].reverse().map((stretch) => [keyOf(stretch), stretch]));
    const work = await this.work();
    const attempts = work.attempts.filter(({ id }) => ids.includes(id));
    const drafts = work.drafts.filter((draft) => firstAtLevel.has(keyOf(draft)));
    const puzzles = work.puzzles.filter(({ hash }) => attempts.some(({ puzzle }) => puzzle === hash));
    const at = Date.now() + 1;
    await maker.merge({ attempts, drafts: drafts.map((draft) => ({ ...draft, at })), puzzles });
    const restored = [...firstAtLevel.values()].map(({ course, level, before }) => ({
      ...before,
      version: RECORD_VERSION,
      course,
      level,
      at,
    }));
    await this.merge({ attempts: [], drafts: restored, puzzles: [] });
    this.choose(
      'stretches',
      this.stretches.filter((stretch) => stretch.from < from),
    );
    this.activeAt = null;
    await this.forget(ids);
  }

  async erase(): Promise<void> {
    const { attempts } = await this.work();
    this.drafts.clear();
    this.puzzles.clear();
    for (const name of PERSONAL) this.choose(name, undefined);
    await this.forget(attempts.map(({ id }) => id));
    await this.storage.use((database) =>
      Promise.all((['drafts', 'puzzles'] as const).map((store) => database.delete(store, ownedBy(this.owner)))),
    );
  }

  /** Everything, whether storage has it or only memory. */
  async work(): Promise<Work> {
    await this.storage.use(async (database) => {
      for (const draft of await database.getAll('drafts', ownedBy(this.owner))) this.rememberDraft(draft);
      for (const puzzle of await database.getAll('puzzles', ownedBy(this.owner))) this.puzzles.set(puzzle.hash, puzzle);
    });
    const attempts = [...this.attempts.values()].flatMap((byId) => [...byId.values()]);
    return { attempts, drafts: [...this.drafts.values()], puzzles: [...this.puzzles.values()] };
  }

  /** Adds work from anywhere. Attempts are united, and of two drafts the newer stays. */
  async merge({ attempts, drafts, puzzles }: Work): Promise<void> {
    for (const puzzle of puzzles) this.puzzles.set(puzzle.hash, puzzle);
    this.remember(attempts);
    this.storage.tell({ added: attempts, removed: [] });
    await Promise.all(drafts.map((draft) => this.draftAt(draft)));
    const newer = drafts.filter((draft) => this.rememberDraft(draft));
    await this.storage.use((database) => {
      const writing = database.transaction(['attempts', 'drafts', 'puzzles'], 'readwrite');
      return committed(writing, [
        ...attempts.map((attempt) => writing.objectStore('attempts').put(attempt, [this.owner, attempt.id])),
        ...newer.map((draft) => writing.objectStore('drafts').put(draft, [this.owner, keyOf(draft)])),
        ...puzzles.map((puzzle) => writing.objectStore('puzzles').put(puzzle, [this.owner, puzzle.hash])),
      ]);
    });
    this.dispatchEvent(new Event('merge'));
  }

  private keeperOf(setting: string): Progress {
    return PERSONAL.includes(setting) ? this : (this.device ?? this);
  }

  private noteWork({ course, level }: Address, attempt?: Attempt): void {
    const now = Date.now();
    const stretches = this.stretches;
    const last = stretches.at(-1);
    const isNew = !carriesOn(last, { course, level }, this.hasJustWon ? null : this.activeAt, now);
    const pause = last ? now - (this.activeAt ?? last.from) : 0;
    const before = this.drafts.get(keyOf({ course, level }));
    const stretch = isNew ? { course, level, from: now, pause, before, attempts: [] } : stretches.pop()!;
    this.activeAt = now;
    this.hasJustWon = Boolean(attempt?.shown.stars);
    if (attempt) this.choose('stretches', [...stretches, { ...stretch, attempts: [...stretch.attempts, attempt.id] }]);
    else if (isNew) this.choose('stretches', [...stretches, stretch]);
  }

  private async forget(ids: readonly string[]): Promise<void> {
    this.remember([], ids);
    this.storage.tell({ added: [], removed: ids });
    await this.storage.use((database) => {
      const { store, done } = database.transaction('attempts', 'readwrite');
      return Promise.all([done, ...ids.map((id) => store.delete([this.owner, id]))]);
    });
  }

  private remember(attempts: readonly Attempt[], removed: readonly string[] = []): void {
    for (const id of removed) for (const byId of this.attempts.values()) byId.delete(id);
    for (const attempt of attempts) {
      const key = keyOf(attempt);
      this.attempts.set(key, (this.attempts.get(key) ?? new Map<string, Attempt>()).set(attempt.id, attempt));
    }
    this.announce();
  }

  /** Keeps a draft unless a newer one is known, and says whether it did. */
  private rememberDraft(draft: Draft | undefined): boolean {
    if (!draft || draft.at <= (this.drafts.get(keyOf(draft))?.at ?? -1)) return false;
    this.drafts.set(keyOf(draft), draft);
    return true;
  }

  private announce(): void {
    this.dispatchEvent(new Event('change'));
  }
}
