import type { Desk } from '../api/shapes.ts';
import { PRESENCE_EVERY_MS } from '../api/terms.ts';
import type { Progress } from '../progress/progress.ts';
import { keyOf, type Address } from '../progress/records.ts';
import { call, isRefusal, listen } from './client.ts';
import type { Outbox } from './outbox.ts';

/** A run is sent at once. Blocks that are only being moved can wait to be sent together. */
const DRAFT_DELAY_MS = 2000;

interface Listener {
  onDesk(desk: Desk): void;
  onChange(): void;
  /** The server no longer knows this browser as this pupil. */
  onRefused(): void;
}

/** One pupil's time at this page, from signing in to `end`: it keeps the server and the page in step. */
export class Sitting {
  isConnected = false;
  /** False until the first contact has worked or failed, so that a page does not open by looking offline. */
  hasTried = false;
  isPaused = false;
  unsentLevels = 0;
  /** A hand that was raised or lowered, until the server has heard of it. */
  handToTell: boolean | null = null;

  private place: Address | null = null;
  private readonly ending = new AbortController();
  private readonly params: { readonly pupil: string };
  private draftTimer?: ReturnType<typeof setTimeout>;
  private wakeTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly pupil: string,
    progress: Progress,
    readonly outbox: Outbox,
    private readonly listener: Listener,
  ) {
    const { signal } = this.ending;
    this.params = { pupil };
    const beat = setInterval(() => this.tell(), PRESENCE_EVERY_MS);
    signal.addEventListener('abort', () => [beat, this.draftTimer, this.wakeTimer].forEach(clearTimeout));
    progress.addEventListener('merge', () => void this.send(), { signal });
    progress.addEventListener('draft', () => this.sendSoon(), { signal });
    document.addEventListener('visibilitychange', () => this.onShownOrHidden(), { signal });
    const events = { desk: (desk: Desk) => this.hear(desk), 'signed-out': () => listener.onRefused() };
    listen('GET /api/pupils/:pupil/events', this.params, events, { signal, onBreak: () => void this.onBreak() });
    void this.count();
  }

  end(): void {
    this.ending.abort();
  }

  visit(place: Address | null): void {
    if ((place && keyOf(place)) === (this.place && keyOf(this.place))) return;
    this.place = place;
    this.tell();
  }

  raiseHand(isUp: boolean): void {
    this.handToTell = isUp;
    this.listener.onChange();
    this.tell();
  }

  /** Brings the work that was done on other devices. Like `send`, it leaves a failure to the next try. */
  async fetch(): Promise<void> {
    const work = await call('GET /api/pupils/:pupil/work', { params: this.params }).catch(() => null);
    if (work && !this.ending.signal.aborted) await this.outbox.receive(work);
  }

  async send(): Promise<void> {
    await this.count();
    await this.outbox.send().catch((error: unknown) => isRefusal(error, 'signed-out') && this.refused());
    await this.count();
  }

  private onShownOrHidden(): void {
    this.tell();
    void (document.hidden ? this.send() : this.fetch());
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

  private hear(desk: Desk): void {
    const isBack = !this.isConnected;
    this.isConnected = this.hasTried = true;
    if (this.handToTell === desk.needsHelp) this.handToTell = null;
    this.pauseFor(desk.eyesUpFor);
    this.listener.onDesk(desk);
    if (!isBack) return;
    this.tell();
    void this.fetch().then(() => this.send());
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
    const session = await call('GET /api/session').catch(() => null);
    if (session && session.desk?.pupil.id !== this.pupil) this.refused();
    else if (session) void this.send();
  }

  private refused(): void {
    if (!this.ending.signal.aborted) this.listener.onRefused();
  }

  /** Of two tabs, only the one in view says where the pupil is. */
  private tell(): void {
    if (document.hidden) return;
    const { params, place, handToTell: needsHelp } = this;
    const leaveToNextBeat = (): void => undefined;
    call('PUT /api/pupils/:pupil/presence', { params, body: { place } }).catch(leaveToNextBeat);
    if (needsHelp !== null) call('PUT /api/pupils/:pupil/help', { params, body: { needsHelp } }).catch(leaveToNextBeat);
  }
}
