import type { BlockIndex } from '../language/program.ts';
import type { Variables } from './evaluate.ts';
import type { Effort, Input } from './game.ts';
import type { Moment } from './moment.ts';

/** A moment of a program's run, with all that the machine needs to go on from it. */
export interface MachineState extends Moment {
  /** The index of the next command. */
  readonly next: number;
  readonly stack: Frame | null;
  readonly variables: Variables;
  /** The action in progress, and what it presses next. */
  readonly effort: (Effort<unknown> & { readonly input: Input }) | null;
  /** What the condition of `block` came to, if it was just tested. */
  readonly answer: boolean | null;
  /** Whether the command just run can lead back to itself: the head of a `while` or `until`, a wait, or a call. */
  readonly mayLoop: boolean;
  /** In a game of ticks: whether a loop has begun a round, and no tick has passed since. */
  readonly isIdle: boolean;
  /** The fewest frames that stayed untouched since the moment before. */
  readonly untouched: number;
  readonly commands: number;
  readonly ticks: number;
}

/** A state while it is being worked out. Nothing changes one that has been handed over. */
export type Draft = { -readonly [Field in keyof MachineState]: MachineState[Field] };

/** Spelled out, so that every state has one shape, which keeps the machine fast. */
export const copyOf = (state: MachineState): Draft => ({
  world: state.world,
  events: state.events,
  actions: state.actions,
  ending: state.ending,
  block: state.block,
  midBlock: state.midBlock,
  next: state.next,
  stack: state.stack,
  variables: state.variables,
  effort: state.effort,
  answer: state.answer,
  mayLoop: state.mayLoop,
  isIdle: state.isIdle,
  untouched: state.untouched,
  commands: state.commands,
  ticks: state.ticks,
});

/** The stack is a linked list, so moments share it and keeping one costs nothing. */
export type Frame = { readonly below: Frame | null; readonly depth: number; readonly block: BlockIndex } & (
  | { readonly kind: 'call'; readonly name: string; readonly returnTo: number }
  | { readonly kind: 'loop'; readonly round: number; readonly rounds: number; readonly counter: Counter | null }
);

/** The variable of a counting loop, which is `from + step * (round - 1)`. */
export interface Counter {
  readonly variable: string;
  readonly from: number;
  readonly step: number;
}

export const depthOf = (stack: Frame | null): number => stack?.depth ?? 0;

export const isMachineState = (moment: Moment): moment is MachineState => 'stack' in moment;

/** The innermost `most` frames, outermost first. */
export function framesOf(stack: Frame | null, most: number): Frame[] {
  const frames: Frame[] = [];
  for (let frame = stack; frame && frames.length < most; frame = frame.below) frames.unshift(frame);
  return frames;
}
