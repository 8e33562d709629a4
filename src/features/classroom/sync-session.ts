import { isRefusal, type Client } from '../../data/api/client.ts';
import type { PupilSession } from '../../data/api/shapes.ts';
import { PRESENCE_EVERY_MS } from '../../data/api/terms.ts';
import type { Progress } from '../../data/progress/progress.ts';
import { keyOf, type LevelAddress } from '../../data/progress/records.ts';
import type { Outbox } from './outbox.ts';

/** A run is sent at once. Blocks that are only being moved can wait to be sent together. */
const DRAFT_DELAY_MS = 2000;

interface Setup {
  readonly pupil: string;
  readonly progress: Progress;
  readonly outbox: Outbox;
  readonly client: Client;
  /** What the outbox signs its batches with. */
  readonly sender: string;
}

interface Listener {
  onDesk(desk: PupilSession): void;
  onChange(): void;
  /** The server no longer knows this browser as this pupil. */
  onRefused(): void;
}

/** One pupil's time at this page, from signing in to `end`: it keeps the server and the page in step. */
export class SyncSession {
  isConnected = false;
  /** False until the first contact has worked or failed, so that a page does not open by looking offline. */
  hasTried = false;
  isPaused = false;
  unsentLevels = 0;
  /** A hand that was raised or lowered, until the server has heard of it. */
  handToTell: boolean | null = null;

  private place: LevelAddress | null = null;
  private readonly ending = new AbortController();
  private readonly params: { readonly pupil: string };
  private readonly outbox: Outbox;
  private readonly client: Client;
  /** Whether the server may have work that this device lacks. */
  private isBehind = false;
  private fetching: Promise<void> = Promise.resolve();
  private draftTimer?: ReturnType<typeof setTimeout>;
  private wakeTimer?: ReturnType<typeof setTimeout>;

  constructor(
    { pupil, progress, outbox, client, sender }: Setup,
    private readonly listener: Listener,
  ) {
    const { signal } = this.ending;
    this.params = { pupil };
    this.outbox = outbox;
    this.client = client;
    const beat = setInterval(() => this.tell(), PRESENCE_EVERY_MS);
    signal.addEventListener('abort', () => [beat, this.draftTimer, this.wakeTimer].forEach(clearTimeout));
    progress.addEventListener('merge', () => void this.send(), { signal });
    progress.addEventListener('draft', () => this.sendSoon(), { signal });
    document.addEventListener('visibilitychange', () => this.onShownOrHidden(), { signal });
    const events = {
      desk: (desk: PupilSession) => this.hear(desk),
      // It also comes whenever the stream opens, when the server may be another than it was.
      work: (batch: { sender?: string }) => void (batch.sender === sender || this.fetch()),
      'signed-out': () => this.refused(),
    };
    client.listen('GET /api/pupils/:pupil/events', this.params, events, { signal, onBreak: () => void this.onBreak() });
    void this.count();
  }

  end(): void {
    this.ending.abort();
  }

  visit(place: LevelAddress | null): void {
    if ((place && keyOf(place)) === (this.place && keyOf(this.place))) return;
    this.place = place;
    this.tell();
  }

  raiseHand(isUp: boolean): void {
    this.handToTell = isUp;
    this.listener.onChange();
    this.tell();
  }

  /** Tries again whatever fetching or sending has failed. */
  async catchUp(): Promise<void> {
    await (this.isBehind ? this.fetch() : this.fetching);
    await this.send();
  }

  /** Brings the work that was done on other devices. Many calls at once make at most two requests. */
  private fetch(): Promise<void> {
    this.isBehind = true;
    return (this.fetching = this.fetching.then(async () => {
      if (!this.isBehind || this.hasEnded) return;
      this.isBehind = false;
      const { params } = this;
      const work = await this.client.call('GET /api/pupils/:pupil/whole-work', { params }).catch(() => null);
      if (!work) this.isBehind = true;
      else if (!this.hasEnded) await this.outbox.receive(work);
    }));
  }

  private async send(): Promise<void> {
    if (this.hasEnded) return;
    await this.count();
    await this.outbox.send().catch((error: unknown) => isRefusal(error, 'signed-out') && this.refused());
    await this.count();
  }

  private get hasEnded(): boolean {
    return this.ending.signal.aborted;
  }

  private onShownOrHidden(): void {
    this.tell();
    if (document.hidden) void this.send();
  }

  private sendSoon(): void {
    if (!this.unsentLevels) {
      this.unsentLevels = 1;
      this.listener.onChange();
    }
    this.draftTimer ??= setTimeout(() => {
      this.draftTimer = undefined;
      void this.send();
    }, DRAFT_DELAY_MS);
  }

  private async count(): Promise<void> {
    const before = this.unsentLevels;
    this.unsentLevels = await this.outbox.unsentLevels();
    if (before !== this.unsentLevels) this.listener.onChange();
  }

  private hear(desk: PupilSession): void {
    const isBack = !this.isConnected;
    this.isConnected = this.hasTried = true;
    if (this.handToTell === desk.needsHelp) this.handToTell = null;
    this.pauseFor(desk.eyesUpFor);
    this.listener.onDesk(desk);
    if (isBack) this.tell();
  }

  private pauseFor(milliseconds: number): void {
    clearTimeout(this.wakeTimer);
    this.isPaused = milliseconds > 0;
    if (this.isPaused) this.wakeTimer = setTimeout(() => this.pauseFor(0), milliseconds);
    this.listener.onChange();
  }

  /** A stream does not say why it broke, so the server is asked. A screen that cannot hear "Carry on" is not held. */
  private async onBreak(): Promise<void> {
    this.isConnected = false;
    this.hasTried = true;
    this.pauseFor(0);
    const session = await this.client.call('GET /api/session').catch(() => null);
    if (session && session.desk?.pupil.id !== this.params.pupil) this.refused();
    else if (session) await this.fetch();
  }

  private refused(): void {
    if (!this.hasEnded) this.listener.onRefused();
  }

  /** Of two tabs, only the one in view says where the pupil is. */
  private tell(): void {
    if (document.hidden) return;
    const { params, place, handToTell: needsHelp } = this;
    const { call } = this.client;
    const leaveToNextBeat = (): void => undefined;
    call('PUT /api/pupils/:pupil/presence', { params, body: { place } }).catch(leaveToNextBeat);
    if (needsHelp !== null) call('PUT /api/pupils/:pupil/help', { params, body: { needsHelp } }).catch(leaveToNextBeat);
  }
}
