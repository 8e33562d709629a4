import type { CodeAddress, Slot } from '../language/code.ts';
import type { BlockIndex } from '../language/tree.ts';
import type { Value } from '../language/value.ts';
import type { ActionProgress, Input } from './game.ts';
import type { CounterMap } from './variables.ts';

/** A call or a counted loop that is under way. Frames are a linked list, so moments share them at any depth. */
export type Frame = CallFrame | LoopFrame;

interface FrameLink {
  readonly below: Frame | null;
  readonly depth: number;
  readonly block: BlockIndex;
}

interface CallFrame extends FrameLink {
  readonly kind: 'call';
  readonly name: string;
  readonly returnTo: CodeAddress;
}

interface LoopFrame extends FrameLink {
  readonly kind: 'loop';
  /** Counted from 1. Only `Thread.nextRound` changes it, in a frame that no moment holds. */
  round: number;
  readonly rounds: number;
  readonly counter: Counter | null;
}

/** The variable of a counting loop, which is `from + step * (round - 1)`. */
export interface Counter {
  readonly slot: Slot;
  readonly from: number;
  readonly step: number;
}

/** An action that takes more steps, and what it presses next. */
export interface PendingAction extends ActionProgress<unknown> {
  readonly input: Input;
}

/** A place in the code, with its stacks. */
export interface ThreadState {
  readonly next: CodeAddress;
  /** The innermost frame. */
  readonly frame: Frame | null;
  readonly operands: readonly Value[];
  readonly action: PendingAction | null;
  /** In a game of ticks: whether a loop has begun a round, and no tick has passed since. */
  readonly isIdle: boolean;
}

export const NEW_THREAD: ThreadState = { next: 0, frame: null, operands: [], action: null, isIdle: false };

/** A thread while it runs, which changes in place. */
export class Thread {
  next: CodeAddress;
  frame: Frame | null;
  depth: number;
  /** Only the first `height` count. Writing over old ones is much quicker than `push` and `pop`. */
  readonly operands: Value[];
  height: number;
  action: PendingAction | null;
  isIdle: boolean;
  /** How many frames, from the bottom, have not changed since the cycle detector last set this. */
  untouched = 0;
  /** How many frames, from the bottom, a `ThreadState` holds too. Those are copied before they are changed. */
  private shared: number;

  constructor(state: ThreadState) {
    this.next = state.next;
    this.frame = state.frame;
    this.depth = this.shared = state.frame?.depth ?? 0;
    this.operands = [...state.operands];
    this.height = state.operands.length;
    this.action = state.action;
    this.isIdle = state.isIdle;
  }

  snapshot(): ThreadState {
    this.shared = this.depth;
    const { next, frame, action, isIdle } = this;
    return { next, frame, operands: this.operands.slice(0, this.height), action, isIdle };
  }

  call(name: string, returnTo: CodeAddress, block: BlockIndex): void {
    this.frame = { kind: 'call', below: this.frame, depth: ++this.depth, block, name, returnTo };
  }

  /** Gives the address to go on from. */
  return(): CodeAddress {
    const { returnTo } = this.frame as CallFrame;
    this.popFrame();
    return returnTo;
  }

  beginLoop(rounds: number, counter: Counter | null, block: BlockIndex): void {
    this.frame = { kind: 'loop', below: this.frame, depth: ++this.depth, block, round: 0, rounds, counter };
  }

  get roundsLeft(): number {
    const { round, rounds } = this.frame as LoopFrame;
    return rounds - round;
  }

  nextRound(): LoopFrame {
    if (this.depth <= this.shared) this.copyLoopFrame();
    if (this.depth <= this.untouched) this.untouched = this.depth - 1;
    const frame = this.frame as LoopFrame;
    frame.round++;
    return frame;
  }

  popFrame(): void {
    this.frame = this.frame!.below;
    const depth = --this.depth;
    if (depth < this.shared) this.shared = depth;
    if (depth < this.untouched) this.untouched = depth;
  }

  outermostLoop(): BlockIndex | null {
    let block: BlockIndex | null = null;
    for (let frame = this.frame; frame; frame = frame.below) if (frame.kind === 'loop') block = frame.block;
    return block;
  }

  /** All but the counters. */
  position(): unknown {
    const frames = [];
    for (let frame = this.frame; frame; frame = frame.below) frames.push({ ...frame, below: null, round: null });
    return [{ ...this.snapshot(), frame: null }, frames, this.untouched];
  }

  /** Its counters are the rounds of its loops. */
  mapCounters(map: CounterMap): void {
    const mapped = (frame: Frame | null): Frame | null => {
      if (!frame) return null;
      const below = mapped(frame.below);
      if (frame.kind === 'call') return { ...frame, below };
      return loopFrame(frame, below, map(frame.round));
    };
    this.frame = mapped(this.frame);
  }

  private copyLoopFrame(): void {
    const frame = this.frame as LoopFrame;
    this.frame = loopFrame(frame, frame.below, frame.round);
    this.shared = frame.depth - 1;
  }
}

/** Spelled out, so that every loop frame has one shape, which keeps the machine fast. */
const loopFrame = ({ depth, block, rounds, counter }: LoopFrame, below: Frame | null, round: number): LoopFrame => ({
  kind: 'loop',
  below,
  depth,
  block,
  round,
  rounds,
  counter,
});
