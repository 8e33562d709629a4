import { TICKS_A_SECOND } from '../../core/engine/game.ts';
import type { Puzzle } from '../../core/engine/level.ts';
import { inputsOf, recordingOf } from '../../core/engine/recording.ts';
import { tracesOf } from '../../core/engine/run.ts';
import type { FullHint } from '../../core/solver/hints/advice.ts';
import type { HandPlayback } from '../playback/hand-playback.ts';
import { Playhead } from '../playback/playhead.ts';
import type { HintTarget } from './hint-controller.ts';

interface Host {
  readonly puzzle: Puzzle;
  readonly playback: HandPlayback;
  focus(): void;
}

/** Each look at the stored game is this much longer than the last. */
const SECONDS_A_LOOK = 6;

/** Hints in play by hand. The stored game plays on a playhead of its own, so it earns nothing and loses nothing. */
export class HandHints implements HintTarget {
  private example: Playhead | null = null;
  private readonly looks = new WeakMap<Puzzle, number>();

  constructor(private readonly host: Host) {}

  answer(): ReturnType<typeof recordingOf> {
    return recordingOf(this.host.playback.inputs);
  }

  isRunning(): boolean {
    return this.host.puzzle.game.clock === 'ticks' && this.host.playback.isPlaying;
  }

  isReady(): boolean {
    if (this.host.puzzle.game.clock === 'turns') this.host.playback.catchUp();
    this.host.playback.pause();
    return true;
  }

  show(advice: FullHint): void {
    this.host.focus();
    if (advice.kind === 'back') this.host.playback.takeBackTo(advice.keep);
    if (advice.kind === 'watch') void this.playExample();
  }

  /** While the pupil keeps to the last hint's route, so do the hints: another search might choose another way. */
  known(last: FullHint | null): FullHint | undefined {
    if (last?.kind !== 'next') return undefined;
    const { playback, puzzle } = this.host;
    const before = inputsOf(last.answer, puzzle.game).slice(0, -1);
    const whole = [...before, ...last.route];
    const made = playback.index - before.length;
    const isOnRoute = recordingOf(whole.slice(0, playback.index)).presses === this.answer().presses;
    if (!isOnRoute || made < 0 || made >= last.route.length) return undefined;
    const route = last.route.slice(made);
    const answer = recordingOf(whole.slice(0, playback.index + 1));
    return { ...last, route, answer, message: last.messages[route[0]![0]!]! };
  }

  /** The pupil has done something, and wants their own game back. */
  interrupt(): void {
    if (!this.example) return;
    this.example.pause();
    this.example = null;
    const { display, scene } = this.host.playback;
    display?.show(scene);
  }

  private async playExample(): Promise<void> {
    const { puzzle } = this.host;
    this.interrupt();
    const looks = (this.looks.get(puzzle) ?? 0) + 1;
    this.looks.set(puzzle, looks);
    const trace = tracesOf(puzzle, puzzle.level.solution!)[0]!.extend(looks * SECONDS_A_LOOK * TICKS_A_SECOND);
    const example = (this.example = new Playhead(trace, puzzle.game.clock, () => undefined));
    example.display = this.host.playback.display;
    example.seek(0);
    if (await example.advance({ goesOn: (index) => index < trace.lastIndex, speed: () => 1 })) this.interrupt();
  }
}
