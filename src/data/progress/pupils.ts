import { nameKey, tidyName } from '../../core/input/names.ts';
import { RecordStore } from '../storage/record-store.ts';
import type { ById, Table, TableName } from '../storage/table.ts';
import { DATABASE } from './database.ts';
import { Progress } from './progress.ts';
import { keyOf, randomId, RECORD_VERSION, type LevelAddress, type Pupil } from './records.ts';
import { SETTINGS } from './settings.ts';
import type { WorkFile } from './work-file.ts';

interface StoredPupil extends Pupil {
  readonly version: number;
}

const PUPILS: TableName<ById<StoredPupil>> = { name: 'pupils' };

/** Those who play under one `storage-key`, each with their own work. It fires `change` when they or their work do. */
export class Pupils extends EventTarget {
  /** The work of whoever is playing. */
  progress: Progress;
  /** Whether someone has said who they are since the page was opened. */
  hasChosen = false;
  /** Whether an LMS has said who is playing, so that nobody else can be chosen. */
  isSignedIn = false;
  readonly loaded: Promise<void>;

  /** The tables that all pupils share. */
  readonly device: RecordStore;

  /** The work that was made before anyone gave a name. It is nobody's until a pupil says that it is theirs. */
  readonly nameless: Progress;

  private currentId: string | null = null;
  private visitor: Pupil | null = null;
  /** By owner. They stay open, so that switching loses nothing even where storage is blocked. */
  private readonly opened = new Map<string, Progress>();

  constructor(readonly key: string) {
    super();
    this.device = new RecordStore(DATABASE, [`${key} device`]);
    this.device.addEventListener('change', () => this.onDeviceChange());
    this.progress = this.nameless = this.watch(new Progress(key, this.device));
    this.loaded = this.device
      .connect()
      .then(() => this.seat(this.withId(this.progress.setting('playing')) ?? this.all[0] ?? null));
  }

  /** In the order of their names. */
  get all(): Pupil[] {
    return this.table.all().sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Null until someone gives a name. */
  get current(): Pupil | null {
    return this.visitor ?? this.own;
  }

  /** The one of `all` who is playing, or was until a visitor came. */
  get own(): Pupil | null {
    return this.withId(this.currentId) ?? null;
  }

  /** Reads what is stored, and follows the other tabs until `disconnect`. */
  async connect(): Promise<void> {
    await Promise.all([this.device, ...this.opened.values()].map((store) => store.connect()));
  }

  disconnect(): void {
    for (const store of [this.device, ...this.opened.values()]) store.disconnect();
  }

  /** Adds a pupil, or changes the name and picture of the one with that id. */
  keep({ id = randomId(), name, picture }: Omit<Pupil, 'id'> & { readonly id?: string }): Pupil {
    const pupil: StoredPupil = { version: RECORD_VERSION, id, name: tidyName(name), picture };
    void this.table.put(id, pupil);
    return pupil;
  }

  /** With `takingFrom`, the new pupil takes along what was made since that time under the old one's name. */
  async switchTo(pupil: Pupil, takingFrom?: number): Promise<void> {
    const theirs = await this.progressOf(pupil);
    if (takingFrom !== undefined && theirs !== this.progress) await this.progress.giveAway(takingFrom, theirs);
    this.hasChosen = true;
    theirs.choose('playing', pupil.id);
    await this.seat(pupil);
  }

  /** The levels that have work with no name on it. */
  async namelessLevels(): Promise<LevelAddress[]> {
    const { attempts, drafts } = await this.nameless.work();
    return [...new Map([...attempts, ...drafts].map((record) => [keyOf(record), record])).values()];
  }

  /** Moves the work with no name on it to a pupil, with the settings that they have not chosen for themselves. */
  async claimNameless(pupil: Pupil): Promise<void> {
    const theirs = await this.progressOf(pupil);
    const settings = this.nameless.records.rows.filter(({ table }) => table === SETTINGS.name);
    const chosen = new Set(theirs.records.rows.filter(({ table }) => table === SETTINGS.name).map(({ id }) => id));
    await theirs.merge(await this.nameless.work());
    await theirs.records.write(settings.filter(({ id }) => !chosen.has(id)));
    if (theirs.isSaved) await this.nameless.erase();
  }

  async signIn(pupil: Pupil): Promise<void> {
    this.isSignedIn = true;
    await this.switchTo(this.keep(pupil));
  }

  /** Erases a pupil and their work. If they were playing, nobody is chosen. */
  async remove(pupil: Pupil): Promise<void> {
    await (await this.progressOf(pupil)).erase();
    await this.table.remove(pupil.id);
  }

  /** Seats a pupil of a class server, who is on no list of this device. With null, the device's own are back. */
  async host(visitor: Pupil | null): Promise<void> {
    this.progress = await (visitor ? this.workApart(visitor.id) : this.progressOf(this.own));
    this.visitor = visitor;
    this.hasChosen = visitor !== null;
    this.dispatchEvent(new Event('change'));
  }

  /** Work that no name on this device leads to. */
  workApart(id: string): Promise<Progress> {
    return this.open(`${this.key} apart ${id}`);
  }

  /** Merges work from elsewhere into that of the pupil who made it, who is then the one playing. */
  async receive(file: WorkFile): Promise<void> {
    const pupil = !this.visitor && file.pupil && (this.recognise(file.pupil) ?? this.keep(file.pupil));
    await (pupil ? await this.progressOf(pupil) : this.progress).merge(file);
    if (pupil) await this.switchTo(pupil);
  }

  /** A name alone is not enough, since a class may have two of it. */
  private recognise({ id, name, picture }: Pupil): Pupil | undefined {
    const namesakes = this.all.filter((pupil) => nameKey(pupil.name) === nameKey(name));
    const isAtTheDevice = (pupil: Pupil): boolean => this.hasChosen && pupil.id === this.currentId;
    return this.withId(id) ?? namesakes.find((pupil) => pupil.picture === picture) ?? namesakes.find(isAtTheDevice);
  }

  private withId(id: string | null | undefined): StoredPupil | undefined {
    return id ? this.table.get(id) : undefined;
  }

  private get table(): Table<ById<StoredPupil>> {
    return this.device.table(PUPILS);
  }

  /** Whoever is playing may have been removed, here or in another tab. Nobody is chosen then. */
  private onDeviceChange(): void {
    if (this.currentId && !this.own) {
      this.currentId = null;
      this.hasChosen = this.visitor !== null;
      if (!this.visitor) this.progress = this.nameless;
    }
    this.dispatchEvent(new Event('change'));
  }

  private async seat(pupil: Pupil | null): Promise<void> {
    this.progress = await this.progressOf(pupil);
    this.currentId = pupil?.id ?? null;
    this.dispatchEvent(new Event('change'));
  }

  /** With null, the work that has no name on it. */
  async progressOf(pupil: Pupil | null): Promise<Progress> {
    return this.open(pupil ? `${this.key} pupil ${pupil.id}` : this.key);
  }

  private async open(owner: string): Promise<Progress> {
    const progress = this.opened.get(owner) ?? this.watch(new Progress(owner, this.device));
    await progress.loaded;
    return progress;
  }

  private watch(progress: Progress): Progress {
    progress.addEventListener('change', () => this.dispatchEvent(new Event('change')));
    this.opened.set(progress.owner, progress);
    return progress;
  }
}
