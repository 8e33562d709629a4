import { deepEqual } from 'fast-equals';
import type { Puzzle } from '../../engine/level.ts';
import type { Moment } from '../../engine/moment.ts';
import { decidingBoard, tracesOf } from '../../engine/run.ts';
import type { Trace } from '../../engine/trace.ts';
import type { Program } from '../../language/program.ts';

/** An index into the trace of one board. */
export interface Instant {
  readonly board: number;
  readonly index: number;
}

/** A run that goes on for longer looks endless to whoever watches it. */
const MOST_MOMENTS = 250_000;

/** The first moment at which the program does something that the winner does not, or else its last. */
export function goingWrong(puzzle: Puzzle, program: Program, winner: Program): { instant: Instant; last: Moment } {
  const traces = tracesOf(puzzle, program).map((trace) => trace.extend(MOST_MOMENTS));
  const board = decidingBoard(traces.map(({ last }) => last));
  const trace = traces[board]!;
  const right = deedsOf(tracesOf(puzzle, winner)[board]!.extend(MOST_MOMENTS));
  let latest = 0;
  for (const [index, world] of deedsOf(trace)) {
    latest = index;
    const wanted = right.next();
    if (wanted.done || !deepEqual(wanted.value[1], world)) break;
  }
  return { instant: { board, index: latest }, last: trace.last };
}

/** The world after each action, with the index of that moment. */
function* deedsOf(trace: Trace): Generator<[index: number, world: unknown]> {
  for (let index = 1, done = 0; index <= trace.lastIndex; index++) {
    const { actions, world, ending } = trace.at(index);
    if (actions > done || ending?.outcome === 'crash') yield [index, world];
    done = actions;
  }
}
