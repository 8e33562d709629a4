import type { Level } from '../engine/level.ts';
import type { Stars } from '../engine/stars.ts';
import { RecordStore, type RecordsChanged } from '../storage/record-store.ts';
import { rowOf, type ById, type Table, type TableName } from '../storage/table.ts';
import { DATABASE } from './database.ts';
import { keyOf, RECORD_VERSION } from './records.ts';
import type { Address, Attempt, Draft, KeptPuzzle, Work } from './records.ts';
import { isPersonal, SETTINGS, type SettingName, type Settings } from './settings.ts';
import { carriesOn, recentOf, type Stretch } from './stretches.ts';

/** By id, by the `keyOf` their level, and by hash. */
const ATTEMPTS: TableName<ById<Attempt>> = { name: 'attempts' };
const DRAFTS: TableName<ById<Draft>> = { name: 'drafts' };
const PUZZLES: TableName<ById<KeptPuzzle>> = { name: 'puzzles' };

/**
 * One pupil's work and settings. It fires `change` when they change, here or in another tab, but only `draft` when
 * this tab saves a draft. It also fires `merge` when attempts or drafts have been added here.
 */
export class Progress extends EventTarget {
  readonly loaded: Promise<void>;
  /** This pupil's tables. */
  readonly records: RecordStore;
  /** The tables that all pupils share. */
  readonly device: RecordStore;

  /** Oldest first, by the `keyOf` their level. Null once an attempt has changed. */
  private attemptsByLevel: Map<string, Attempt[]> | null = null;
  private activeAt: number | null = null;
  private hasJustWon = false;

  constructor(
    readonly owner: string,
    device?: RecordStore,
  ) {
    super();
    this.records = new RecordStore(DATABASE, [owner]);
    this.device = device ?? this.records;
    this.records.addEventListener('change', (event) => this.onChange(event as RecordsChanged));
    this.loaded = this.connect();
  }

  /** False while storage lacks something. */
  get isSaved(): boolean {
    return !this.records.failure && !this.device.failure;
  }

  /** Whether that is because a newer release has saved work here. */
  get isOutdated(): boolean {
    return this.records.failure === 'outdated';
  }

  /** Reads what is stored, and follows the other tabs until `disconnect`. */
  connect(): Promise<void> {
    return this.records.connect();
  }

  disconnect(): void {
    this.records.disconnect();
  }

  /** Oldest first. */
  attemptsAt(address: Address): Attempt[] {
    if (!this.attemptsByLevel) {
      this.attemptsByLevel = new Map();
      for (const attempt of this.attempts) {
        const key = keyOf(attempt);
        if (!this.attemptsByLevel.get(key)?.push(attempt)) this.attemptsByLevel.set(key, [attempt]);
      }
    }
    return [...(this.attemptsByLevel.get(keyOf(address)) ?? [])];
  }

  /** At every level of a course, oldest first. */
  attemptsIn(course: string): Attempt[] {
    return this.attempts.filter((attempt) => attempt.course === course);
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

  async draftAt(address: Address): Promise<Draft | undefined> {
    await this.loaded;
    return this.drafts.get(keyOf(address));
  }

  saveDraft({ course, level }: Address, part: Pick<Draft, 'blocks' | 'presses'>): void {
    const key = keyOf({ course, level });
    this.noteWork({ course, level });
    // The draft before may come from a device whose clock is ahead.
    const at = Math.max(Date.now(), (this.drafts.get(key)?.at ?? 0) + 1);
    void this.drafts.put(key, { ...this.drafts.get(key), ...part, version: RECORD_VERSION, course, level, at });
    this.dispatchEvent(new Event('draft'));
  }

  setting<Name extends SettingName>(name: Name): Settings[Name] | undefined {
    return this.settingsWith(name).get(name);
  }

  choose<Name extends SettingName>(name: Name, value: Settings[Name]): void {
    void this.settingsWith(name).put(name, value);
  }

  /** The latest work, oldest first. */
  get stretches(): Stretch[] {
    return recentOf(this.setting('stretches') ?? [], Date.now());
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
    await this.records.table(ATTEMPTS).remove(...ids);
  }

  /** Removes all of this pupil's work and settings. */
  erase(): Promise<void> {
    return this.records.clear();
  }

  /** Everything, whether storage has it or only memory. */
  async work(): Promise<Work> {
    await this.loaded;
    return { attempts: this.attempts, drafts: this.drafts.all(), puzzles: this.records.table(PUZZLES).all() };
  }

  /** Adds work from anywhere. Attempts are united, and of two drafts the newer stays. */
  async merge({ attempts, drafts, puzzles }: Work): Promise<void> {
    const newer = drafts.filter((draft) => draft.at > (this.drafts.get(keyOf(draft))?.at ?? -1));
    await this.records.write([
      ...attempts.map((attempt) => rowOf(ATTEMPTS, attempt.id, attempt)),
      ...newer.map((draft) => rowOf(DRAFTS, keyOf(draft), draft)),
      ...puzzles.map((puzzle) => rowOf(PUZZLES, puzzle.hash, puzzle)),
    ]);
    this.dispatchEvent(new Event('merge'));
  }

  /** Oldest first. */
  private get attempts(): Attempt[] {
    const all = this.records.table(ATTEMPTS).all();
    return all.sort((a, b) => a.at - b.at);
  }

  private get drafts(): Table<ById<Draft>> {
    return this.records.table(DRAFTS);
  }

  private settingsWith(name: SettingName): Table<Settings> {
    return (isPersonal(name) ? this.records : this.device).table(SETTINGS);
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

  private onChange({ rows, isLocal }: RecordsChanged): void {
    if (rows.some(({ table }) => table === ATTEMPTS.name)) this.attemptsByLevel = null;
    // The screen is not drawn again for each block that is moved.
    const isOwnDraft = isLocal && rows.length > 0 && rows.every(({ table }) => table === DRAFTS.name);
    if (!isOwnDraft) this.dispatchEvent(new Event('change'));
  }
}
