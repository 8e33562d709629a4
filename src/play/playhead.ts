import { TICKS_A_SECOND, type Game, type GameEvent } from '../engine/game.ts';
import type { Moment } from '../engine/moment.ts';
import type { Trace } from '../engine/trace.ts';
import type { Scene, Stage } from '../stage/stage.ts';

export type Screen = Pick<Stage, 'show' | 'play'>;

/** How one stretch of play goes on, and where it stops. */
export interface Journey {
  /** Makes sure that the trace has a moment after `index`, and says whether to go on to it. */
  goesOn(index: number): boolean;
  /** 1 is the normal pace. `Infinity` gets through any run in a few seconds. */
  speed(): number;
}

/** How long a block that moves nothing stays lit, at the normal pace. */
const THINKING_MS = 220;
const FRAME_MS = 1000 / TICKS_A_SECOND;
/** After a stall the game goes on from where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 100;
const FASTEST_RUN_FRAMES = 180;
const FASTEST_ANIMATION = 8;
/** Blocks that take no game time are free, up to this many in a frame. */
const MOST_MOMENTS_A_FRAME = 2000;

const sleep = (ms: number): Promise<unknown> => new Promise((wake) => setTimeout(wake, ms));
const nextFrame = (): Promise<number> => new Promise((wake) => requestAnimationFrame(wake));

/** A place in a trace. It moves in time with the clock, and keeps a screen in step. Only pace depends on the clock. */
export class Playhead {
  index = 0;
  private journey: Journey | null = null;

  constructor(
    public trace: Trace,
    private readonly clock: Game['clock'],
    private readonly screen: Screen,
    private readonly onChange: () => void,
  ) {}

  get moment(): Moment {
    return this.trace.at(this.index);
  }

  get isPlaying(): boolean {
    return this.journey !== null;
  }

  get scene(): Scene {
    const { trace, index } = this;
    return { moment: this.moment, past: (count) => trace.before(index, count) };
  }

  /** Stops, and shows a moment at once. */
  seek(index: number, trace = this.trace): void {
    this.journey = null;
    this.trace = trace;
    this.index = Math.max(0, Math.min(index, trace.lastIndex));
    this.screen.show(this.scene);
    this.onChange();
  }

  pause(): void {
    this.journey = null;
    this.onChange();
  }

  /** Plays forwards. Gives true once the journey has been shown to its end, and false if something cut it short. */
  async travel(journey: Journey): Promise<boolean> {
    this.journey = journey;
    this.onChange();
    await (this.clock === 'ticks' ? this.travelInTicks(journey) : this.travelInTurns(journey));
    if (this.journey !== journey) return false;
    this.pause();
    return true;
  }

  private async travelInTurns(journey: Journey): Promise<void> {
    while (this.journey === journey) {
      const speed = journey.speed();
      const from = this.moment;
      const stride = speed === Infinity ? this.fastestStride() : 1;
      let moved = 0;
      while (moved < stride && this.advance(journey)) moved++;
      if (!moved) return;
      const leaps = moved > 1;
      if (leaps) this.screen.show(this.scene);
      const pace = Math.min(speed, FASTEST_ANIMATION);
      const ms = leaps ? 0 : this.screen.play(from, this.scene, pace);
      this.onChange();
      await sleep(speed === Infinity && !this.moment.ending ? FRAME_MS : ms || THINKING_MS / pace);
    }
  }

  private async travelInTicks(journey: Journey): Promise<void> {
    let last = await nextFrame();
    // Half a tick in hand keeps a 60 Hz screen at one tick a frame, however its timestamps jitter.
    let owed = 1.5;
    while (this.journey === journey) {
      const from = this.moment;
      const events: GameEvent[] = [];
      let goesOn = true;
      for (let moments = 0; owed >= 1 && moments < MOST_MOMENTS_A_FRAME; moments++) {
        const { world } = this.moment;
        goesOn = this.advance(journey);
        if (!goesOn) break;
        events.push(...this.moment.events);
        if (this.moment.world !== world) owed--;
      }
      const { moment, past } = this.scene;
      const speed = journey.speed();
      if (moment !== from) {
        const ms = this.screen.play(from, { moment: { ...moment, events }, past }, Math.min(speed, FASTEST_ANIMATION));
        this.onChange();
        if (moment.ending) return void (await sleep(ms));
      }
      if (!goesOn) return;
      const now = await nextFrame();
      const ticks = speed === Infinity ? this.fastestStride() * 16 : Math.min(now - last, LONGEST_FRAME_MS) / FRAME_MS;
      owed = (owed % 1) + ticks * (speed === Infinity ? 1 : speed);
      last = now;
    }
  }

  private advance(journey: Journey): boolean {
    if (this.moment.ending || !journey.goesOn(this.index)) return false;
    this.index++;
    return true;
  }

  private fastestStride(): number {
    return Math.ceil(this.trace.lastIndex / FASTEST_RUN_FRAMES);
  }
}
