import type { BlockIndex, Comparison, Operation } from './tree.ts';
import type { Value } from './value.ts';

/** A compiled program. docs/contributors/language.md shows an example. */
export interface Code {
  /** A thread starts at the first. */
  readonly instructions: readonly Instruction[];
  /** The name of the variable in each slot. */
  readonly variables: readonly string[];
}

/** The index of an instruction. */
export type CodeAddress = number;
/** The index of a variable. */
export type Slot = number;

interface FunctionCode {
  readonly name: string;
  readonly entry: CodeAddress;
}

/** Each operation, and the type of its one argument. */
export interface Arguments {
  // These work on the thread's stack of operands, and nobody sees them happen.
  push: Value;
  load: Slot;
  /** Pushes what one of the game's conditions or sensors says. */
  condition: string;
  sensor: string;
  math: Operation;
  compare: Comparison;
  not: null;
  /** Jumps if the top operand settles the answer, and otherwise pops it. */
  and: CodeAddress;
  or: CodeAddress;

  // These are the steps that a pupil sees.
  store: Slot;
  /** Pops an operand for each of the action's parameters. It runs again until the action is done. */
  act: string;
  /** Each pops a condition and jumps past its body: `until` if that is true, and the other two if it is false. */
  if: CodeAddress;
  while: CodeAddress;
  until: CodeAddress;
  /** Pops a condition. If it is false, lets a tick pass and jumps back to work it out again. */
  wait: CodeAddress;
  /** Begins the next round of the loop frame, or else pops the frame and jumps. */
  round: CodeAddress;
  call: FunctionCode;

  // These two push a loop frame for the `round` that follows. They are seen only if there are no rounds.
  /** Pops the number of rounds. */
  repeat: null;
  /** Pops the first number, the last, and the size of a step. */
  count: Slot;

  // The machine passes through these at the end of the step before, so that the last block brings the ending.
  jump: CodeAddress;
  /** The jump back to the head of a loop. In a game of ticks it waits a tick after a round that took no time. */
  loop: CodeAddress;
  return: null;
  end: null;
}

export type Op = keyof Arguments;

/** All instructions have the same fields, which lets JavaScript engines read them quickly. */
export type Instruction<Of extends Op = Op> = {
  [Each in Of]: {
    readonly op: Each;
    readonly arg: Arguments[Each];
    /** The block that it was compiled from. */
    readonly block: BlockIndex;
    /** How many commands it counts as, towards `LIMITS.commands`. */
    readonly cost: number;
  };
}[Of];
