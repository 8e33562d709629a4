import type { BodyOf } from '../api/routes.ts';
import type { Desk } from '../api/shapes.ts';
import type { Course } from '../curriculum/course.ts';
import type { Classroom } from '../elements/classroom.ts';
import type { Pupils } from '../progress/pupils.ts';
import type { Address } from '../progress/records.ts';
import type { RecordStore } from '../storage/record-store.ts';
import type { Table, TableName } from '../storage/table.ts';
import { unclaimedWork } from './belongings.ts';
import { call, isRefusal } from './client.ts';
import { coursesOf, loadForOutage } from './lessons.ts';
import { Outbox, pupilsWithOutbox } from './outbox.ts';
import { Sitting } from './sitting.ts';

interface Kept {
  /** It is kept so that a page which opens in an outage still has its lessons. */
  classDesk: Desk | null;
  classCode: string;
  /** A page cannot drop an HttpOnly cookie, so a sign-out is remembered until the server has heard of it. */
  owesSignOut: boolean;
}

const CLASS_LINK: TableName<Kept> = { name: 'class-link' };
const TIDY_EVERY_MS = 15_000;

/** This device's link to a class server: who is signed in, and what those who have left still have to send. */
export class ClassLink extends EventTarget implements Classroom {
  desk: Desk | null = null;
  sitting: Sitting | null = null;
  courses: readonly Course[] = [];
  /** True from a sign-in until the join screen has seen it. */
  hasJustSignedIn = false;

  private readonly otherTabs: BroadcastChannel;
  private turn: Promise<unknown> = Promise.resolve();
  private tidying: Promise<void> | null = null;

  constructor(private readonly pupils: Pupils) {
    super();
    this.otherTabs = new BroadcastChannel(`turtle-lab class ${pupils.key}`);
  }

  async start(): Promise<void> {
    await this.pupils.loaded;
    await this.seat(this.kept.get('classDesk') ?? null);
    this.otherTabs.onmessage = () =>
      this.inTurn(() => this.device.connect().then(() => this.seat(this.kept.get('classDesk') ?? null)));
    setInterval(() => this.tidyUp(), TIDY_EVERY_MS);
    addEventListener('online', () => void this.tidyUp());
    void this.tidyUp();
  }

  get isSignedIn(): boolean {
    return this.desk !== null;
  }

  get isPaused(): boolean {
    return this.sitting?.isPaused ?? false;
  }

  /** The class that was last joined here, so that the next pupil has only to tap their name. */
  get lastCode(): string | undefined {
    return this.kept.get('classCode');
  }

  visit(address: Address | null): void {
    this.sitting?.visit(address);
  }

  async signIn(body: BodyOf<'POST /api/session/pupil'>, lang: string): Promise<void> {
    await this.tidying;
    await this.inTurn(async () => {
      const { desk, ticket } = await call('POST /api/session/pupil', { body, lang });
      const outbox = await this.outboxOf(desk.pupil.id);
      outbox.open(ticket);
      void this.kept.put('owesSignOut', false);
      void this.kept.put('classCode', body.code);
      const work = await call('GET /api/pupils/:pupil/work', { params: { pupil: desk.pupil.id } }).catch(() => null);
      if (work) await outbox.receive(work);
      this.hasJustSignedIn = true;
      await this.keepAndSeat(desk);
    });
  }

  /** It needs no network. Unsent work stays where no name leads, and is erased as soon as the server has it. */
  async signOut(): Promise<void> {
    await this.inTurn(async () => {
      void this.kept.put('owesSignOut', true);
      await this.keepAndSeat(null);
    });
    void Promise.resolve(this.tidying).then(() => this.tidyUp());
  }

  /** Takes what was made since `from` out of the signed-in pupil's work, and keeps it for whoever signs in next. */
  async disown(from: number): Promise<void> {
    const { progress } = this.pupils;
    this.sitting!.outbox.disown(progress.stretches.filter((one) => one.from >= from).flatMap((one) => one.attempts));
    await progress.giveAway(from, await unclaimedWork(this.pupils));
  }

  private get kept(): Table<Kept> {
    return this.device.table(CLASS_LINK);
  }

  private get device(): RecordStore {
    return this.pupils.device;
  }

  /** Changes of seat wait for each other. */
  private inTurn(change: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn.then(change, change));
  }

  private async keepAndSeat(desk: Desk | null): Promise<void> {
    void this.kept.put('classDesk', desk);
    await this.seat(desk);
    // Reading waits for the writes before it, so the other tabs will find them.
    await this.device.connect();
    this.otherTabs.postMessage(null);
  }

  private async seat(desk: Desk | null): Promise<void> {
    const before = this.desk;
    const isAnother = desk?.pupil.id !== before?.pupil.id;
    if (isAnother) this.sitting?.end();
    const hasSameLessons = JSON.stringify(desk?.assignments) === JSON.stringify(before?.assignments);
    const courses = hasSameLessons && !isAnother ? this.courses : await coursesOf(desk?.assignments ?? []);
    if (isAnother) this.sitting = desk && (await this.sittingOf(desk.pupil.id));
    if (desk && courses !== this.courses) void loadForOutage(courses);
    this.desk = desk;
    this.courses = courses;
    if (desk || before) await this.pupils.host(desk?.pupil ?? null);
    this.announce();
  }

  private async sittingOf(pupil: string): Promise<Sitting> {
    const whileSeated = (change: () => Promise<void>): void =>
      void this.inTurn(async () => (this.sitting === sitting ? change() : undefined));
    const sitting: Sitting = new Sitting(pupil, await this.pupils.workApart(pupil), await this.outboxOf(pupil), {
      onChange: () => this.announce(),
      onDesk: (desk) => whileSeated(() => (void this.kept.put('classDesk', desk), this.seat(desk))),
      onRefused: () =>
        whileSeated(async () => {
          // Another tab may have signed someone in, and not yet said so.
          await this.device.connect();
          const kept = this.kept.get('classDesk') ?? null;
          await (kept?.pupil.id === pupil ? this.keepAndSeat(null) : this.seat(kept));
          void this.tidyUp();
        }),
    });
    return sitting;
  }

  private async outboxOf(pupil: string): Promise<Outbox> {
    const progress = await this.pupils.workApart(pupil);
    return new Outbox(pupil, progress, (ticket, body) => call('POST /api/work', { ticket, body }));
  }

  /** Finishes what was left undone without a network. Whatever fails is tried again. */
  private tidyUp(): Promise<void> {
    const finish = async (): Promise<void> => {
      await this.turn.catch(() => undefined);
      if (this.sitting?.unsentLevels) void this.sitting.send();
      if (this.kept.get('owesSignOut')) {
        // A teacher may have signed in since.
        if ((await call('GET /api/session')).desk) await call('DELETE /api/session');
        void this.kept.put('owesSignOut', false);
      }
      for (const pupil of pupilsWithOutbox(this.device)) if (pupil !== this.desk?.pupil.id) await this.clearAway(pupil);
    };
    return (this.tidying ??= finish()
      .catch(() => undefined)
      .finally(() => (this.tidying = null)));
  }

  private async clearAway(pupil: string): Promise<void> {
    const outbox = await this.outboxOf(pupil);
    // Another tab may have saved more. A ticket that is no longer good is replaced when its pupil next signs in here.
    await (await this.pupils.workApart(pupil)).connect();
    await outbox
      .send()
      .catch((error: unknown) => (isRefusal(error, 'signed-out') ? outbox.open('') : Promise.reject(error)));
    await this.device.connect();
    const isBack = this.kept.get('classDesk')?.pupil.id === pupil;
    if (!isBack && !(await outbox.unsentLevels())) await outbox.erase();
  }

  private announce(): void {
    this.dispatchEvent(new Event('change'));
  }
}
