import { TICKS_A_SECOND } from '../../engine/game.ts';
import type { Puzzle } from '../../engine/level.ts';
import { inputsOf, recordingOf } from '../../engine/recording.ts';
import { tracesOf } from '../../engine/run.ts';
import type { HandPlayer } from '../../play/hand-player.ts';
import { Playhead, type Screen } from '../../play/playhead.ts';
import type { Advice } from '../../solver/hints/advice.ts';
import type { Pupil } from './hint-controller.ts';

interface Host {
  readonly puzzle: Puzzle;
  readonly transport: HandPlayer;
  focus(): void;
}

/** Each look at the stored game is this much longer than the last. */
const SECONDS_A_LOOK = 6;

/** Hints in play by hand. The stored game plays on a playhead of its own, so it earns nothing and loses nothing. */
export class HandPupil implements Pupil {
  private example: Playhead | null = null;
  private readonly looks = new WeakMap<Puzzle, number>();

  constructor(
    private readonly host: Host,
    private readonly screen: Screen,
  ) {}

  answer(): ReturnType<typeof recordingOf> {
    return recordingOf(this.host.transport.inputs);
  }

  isRunning(): boolean {
    return this.host.puzzle.game.clock === 'ticks' && this.host.transport.isPlaying;
  }

  isReady(): boolean {
    if (this.host.puzzle.game.clock === 'turns') this.host.transport.catchUp();
    this.host.transport.pause();
    return true;
  }

  show(advice: Advice): void {
    this.host.focus();
    if (advice.kind === 'back') this.host.transport.takeBackTo(advice.keep);
    if (advice.kind === 'watch') void this.playExample();
  }

  /** While the pupil keeps to the last hint's route, so do the hints: another search might choose another way. */
  known(last: Advice | null): Advice | undefined {
    if (last?.kind !== 'next') return undefined;
    const { transport, puzzle } = this.host;
    const before = inputsOf(last.answer, puzzle.game).slice(0, -1);
    const whole = [...before, ...last.route];
    const made = transport.index - before.length;
    const isOnRoute = recordingOf(whole.slice(0, transport.index)).presses === this.answer().presses;
    if (!isOnRoute || made < 0 || made >= last.route.length) return undefined;
    const route = last.route.slice(made);
    const answer = recordingOf(whole.slice(0, transport.index + 1));
    return { ...last, route, answer, message: last.messages[route[0]![0]!]! };
  }

  /** The pupil has done something, and wants their own game back. */
  interrupt(): void {
    if (!this.example) return;
    this.example.pause();
    this.example = null;
    this.screen.show(this.host.transport.scene);
  }

  private async playExample(): Promise<void> {
    const { puzzle } = this.host;
    this.interrupt();
    const looks = (this.looks.get(puzzle) ?? 0) + 1;
    this.looks.set(puzzle, looks);
    const trace = tracesOf(puzzle, puzzle.level.solution!)[0]!.extend(looks * SECONDS_A_LOOK * TICKS_A_SECOND);
    const example = (this.example = new Playhead(trace, puzzle.game.clock, this.screen, () => undefined));
    example.seek(0);
    if (await example.travel({ goesOn: (index) => index < trace.lastIndex, speed: () => 1 })) this.interrupt();
  }
}
