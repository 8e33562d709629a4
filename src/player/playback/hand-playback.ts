import { TICKS_A_SECOND, type Input } from '../../core/engine/game.ts';
import { handDriver } from '../../core/engine/hand-driver.ts';
import type { Puzzle } from '../../core/engine/level.ts';
import type { Moment } from '../../core/engine/moment.ts';
import { recordingOf, type Recording } from '../../core/engine/recording.ts';
import { resultOf, runPuzzle, startingWorlds, type Result } from '../../core/engine/run.ts';
import { Trace } from '../../core/engine/trace.ts';
import { LIMITS } from '../../core/input/limits.ts';
import type { Controls } from '../../games/contracts/hand-controls.ts';
import { Playback } from './playback.ts';
import { Playhead } from './playhead.ts';

export interface HandHost {
  /** The buttons that are down for the next tick. */
  held(): Input;
  speed(): number;
  onChange(): void;
  onReset(): void;
  /** Once for each ending, when it has been shown. */
  onResult(result: Result, recording: Recording): void;
}

/** Hands move faster than a program that is being watched. */
const HAND_PACE = 2;

/** Play by hand. Every input is recorded, so a game can be rewound, replayed, and carried on from any moment. */
export class HandPlayback extends Playback {
  result: Result | null = null;
  readonly start: unknown;
  /** From the game's controls, once they have loaded. */
  endsRound: Controls['endsRound'];

  private readonly recorded: Input[] = [];
  /** The moments at which rounds ended, in order. */
  private roundEnds: number[] = [];
  /** The unfinished game that Reset put away, until the next one begins. */
  private beforeReset: readonly Input[] | null = null;
  protected readonly playhead: Playhead;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly host: HandHost,
  ) {
    super();
    const { game } = puzzle;
    this.start = startingWorlds(puzzle)[0];
    const trace = new Trace<Moment>(handDriver(game, this.start, this.recorded, 'live'));
    this.playhead = new Playhead(trace, game.clock, () => host.onChange());
  }

  /** The inputs that led to the moment on show. */
  get inputs(): readonly Input[] {
    return this.recorded.slice(0, this.index);
  }

  /** The inputs that the game would carry on from. Looking back at a round that is over does not undo it. */
  get standingInputs(): readonly Input[] {
    return this.recorded.slice(0, Math.max(this.index, this.roundStart));
  }

  /** The whole game so far, whichever moment is on show. */
  get recording(): Recording {
    return recordingOf(this.recorded);
  }

  /** The score at the end of `recording`. */
  get score(): number {
    return this.puzzle.game.score?.(this.playhead.trace.last.world) ?? 0;
  }

  /** Whether the end of a round is still to be shown, so that a move would count against a round not yet seen. */
  get isBetweenRounds(): boolean {
    return this.roundStart > 0 && this.isPlaying && this.index <= this.roundStart;
  }

  get canUndoReset(): boolean {
    return this.beforeReset !== null;
  }

  private get roundStart(): number {
    return this.roundEnds.at(-1) ?? 0;
  }

  /** Replays what was recorded after this moment. A game of ticks then carries on, live. */
  play(): Promise<void> {
    if (this.playhead.moment.ending) this.playhead.seek(0);
    return this.advance((index) => index < this.lastIndex || this.addTick());
  }

  /** In a game of ticks: drops what was recorded after this moment, and carries on from here. */
  takeOver(): void {
    if (this.playhead.moment.ending) return;
    this.cut();
    if (!this.isPlaying) void this.play();
  }

  /** In a game of turns: makes moves from the moment on show. */
  move(inputs: readonly Input[]): void {
    if (this.playhead.moment.ending || !inputs.length || this.isBetweenRounds) return;
    if (this.index < this.roundStart) return this.seek(this.lastIndex);
    this.cut();
    for (const input of inputs) this.add(input);
    void this.play();
  }

  /** Shows at once the moves that are still being played out. */
  catchUp(): void {
    if (this.isPlaying && this.index < this.lastIndex) this.seek(this.lastIndex);
  }

  /** Replaces the game with a recording, and shows its start or its end. */
  load(inputs: readonly Input[], at: 'start' | 'end'): void {
    this.reset();
    this.beforeReset = null;
    for (const input of inputs) this.add(input);
    if (at === 'end') this.playhead.seek(this.lastIndex);
  }

  step(): Promise<void> {
    const from = this.index;
    return this.advance((index) => index === from && (index < this.lastIndex || this.addTick()));
  }

  stepBack(): void {
    if (this.index !== this.roundStart) this.seek(this.index - 1);
  }

  /** Back by one move, or by a second of a game of ticks, or to before a reset. */
  rewind(): void {
    if (this.canUndoReset) this.undoReset();
    else if (this.puzzle.game.clock === 'ticks') this.seek(this.index - TICKS_A_SECOND);
    else this.stepBack();
  }

  /** Goes back as a hint advises, which may undo even a round that is over. */
  takeBackTo(index: number): void {
    this.seek(index);
    if (index < this.roundStart) this.cut();
  }

  seek(index: number): void {
    this.playhead.seek(index);
    this.finish();
  }

  reset(): void {
    const game = this.playhead.trace.last.ending ? [] : [...this.recorded];
    if (game.length) this.beforeReset = game;
    this.playhead.seek(0);
    this.cut();
    this.host.onReset();
    this.host.onChange();
  }

  undoReset(): void {
    if (this.beforeReset) this.load(this.beforeReset, 'end');
  }

  private async advance(goesOn: (index: number) => boolean): Promise<void> {
    const pace = this.puzzle.game.clock === 'turns' ? HAND_PACE : 1;
    if (await this.playhead.advance({ goesOn, speed: () => this.host.speed() * pace })) this.finish();
  }

  private addTick(): boolean {
    return this.puzzle.game.clock === 'ticks' && this.add(this.host.held());
  }

  private add(input: Input): boolean {
    const { trace } = this.playhead;
    if (trace.last.ending || this.recorded.length >= LIMITS.ticks) return false;
    this.beforeReset = null;
    this.recorded.push(input);
    trace.extend(1);
    if (this.endsRound?.(trace.last)) this.roundEnds.push(trace.lastIndex);
    return true;
  }

  private cut(): void {
    this.playhead.trace.cutAfter(this.index);
    this.recorded.length = this.index;
    this.roundEnds = this.roundEnds.filter((end) => end <= this.index);
    this.result = null;
  }

  private finish(): void {
    const { moment } = this.playhead;
    if (this.result || !(moment.ending || this.index >= LIMITS.ticks)) return;
    const { recording } = this;
    const isWholeRun = moment.ending && this.puzzle.level.boards.length === 1;
    this.result = isWholeRun ? resultOf(this.puzzle, recording, [moment]) : runPuzzle(this.puzzle, recording);
    this.host.onResult(this.result, recording);
  }
}
