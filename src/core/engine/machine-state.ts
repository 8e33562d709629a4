import type { Value } from '../language/value.ts';
import type { Moment } from './moment.ts';
import type { RuntimeState } from './runtime/runtime.ts';
import type { Frame, ThreadState } from './thread.ts';

/** A moment of a program's run, with all that the machine needs to go on from it. */
export interface MachineState extends Moment {
  /** The threads that have not ended. The first is the one that is running. */
  readonly threads: readonly ThreadState[];
  /** The global variables that have a value, in the order in which they got one. `watch.ts` makes them readable. */
  readonly variables: Readonly<Record<string, Value>>;
  readonly runtime: RuntimeState;
  /** The lines that a winning run must print, if the board says. */
  readonly wanted: readonly string[] | null;
  /** What the condition of `block` came to, if it was just tested. */
  readonly answer: boolean | null;
  /** The work and the game time so far, which both have a limit. */
  readonly commands: number;
  readonly ticks: number;
}

export const isMachineState = (moment: Moment): moment is MachineState => 'threads' in moment;

/** The innermost frame of the thread that is running. */
export const topFrameOf = ({ threads }: MachineState): Frame | null => threads[0]?.frame ?? null;

/** The innermost `most` frames of the thread that is running, outermost first. */
export function framesOf(state: MachineState, most: number): Frame[] {
  const frames: Frame[] = [];
  for (let frame = topFrameOf(state); frame && frames.length < most; frame = frame.below) frames.unshift(frame);
  return frames;
}
