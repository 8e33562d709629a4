import { dequal } from 'dequal';
import type { Moment } from '../../engine/moment.ts';
import { decidingBoard, tracesOfTree } from '../../engine/run.ts';
import type { Trace } from '../../engine/trace.ts';
import type { Tree } from '../../language/tree.ts';
import type { CandidateTester } from './candidate-tester.ts';

/** An index into the trace of one board. */
export interface Instant {
  readonly board: number;
  readonly index: number;
}

/** A run that goes on for longer looks endless to whoever watches it. */
const MOST_MOMENTS = 250_000;
/** So many moments with no action are passed over at once. */
const STRETCH = 256;

/** The first moment at which the program goes astray or does something that the winner does not, or else its last. */
export function goingWrong(
  { puzzle, guided }: CandidateTester,
  program: Tree,
  winner: Tree,
): { instant: Instant; last: Moment } {
  const traces = tracesOfTree(puzzle, program).map((trace) => trace.extend(MOST_MOMENTS));
  const board = decidingBoard(traces.map(({ last }) => last));
  const trace = traces[board]!;
  if (guided)
    return {
      instant: { board, index: Math.min(guided.tracesOf(program)[board]!.lastIndex, trace.lastIndex) },
      last: trace.last,
    };
  const right = worldsAfterActions(tracesOfTree(puzzle, winner)[board]!.extend(MOST_MOMENTS));
  let latest = 0;
  for (const [index, world] of worldsAfterActions(trace)) {
    latest = index;
    const wanted = right.next();
    if (wanted.done || !dequal(wanted.value[1], world)) break;
  }
  return { instant: { board, index: latest }, last: trace.last };
}

/** The world after each action, with the index of that moment. */
function* worldsAfterActions(trace: Trace): Generator<[index: number, world: unknown]> {
  for (let from = 0, done = 0; from < trace.lastIndex; from += STRETCH) {
    const to = Math.min(from + STRETCH, trace.lastIndex);
    if (to < trace.lastIndex && trace.at(to).actions === done) continue;
    for (let index = from + 1; index <= to; index++) {
      const { actions, world, ending } = trace.at(index);
      if (actions > done || ending?.outcome === 'crash') yield [index, world];
      done = actions;
    }
  }
}
