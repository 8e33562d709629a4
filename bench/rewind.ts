import { TICKS_A_SECOND, type Game, type Input } from '../src/core/engine/game.ts';
import { handDriver } from '../src/core/engine/hand-driver.ts';
import { Random } from '../src/core/engine/random.ts';
import { Trace } from '../src/core/engine/trace.ts';
import { medianMs, percentile, report, retainedMb } from './measure.ts';

export const TEN_MINUTES = 600 * TICKS_A_SECOND;
const FRAME_MS = 1000 / TICKS_A_SECOND;

/** Prints how fast a game of ticks runs without drawing, and what rewinding `inputs`, ten minutes of play, costs. */
export function reportRewind(game: Game, start: unknown, inputs: readonly Input[]): void {
  const play = (played: readonly Input[]): Trace => new Trace(handDriver(game, start, played, 'recorded')).extend();
  // The inputs count too, with a list of its own for each tick, as live play may keep.
  const [trace, megabytes] = retainedMb(() => play(inputs.map((held) => [...held])));
  report('minutes played', trace.lastIndex / TICKS_A_SECOND / 60, 'min', { atLeast: 10 });
  report('simulation', (trace.lastIndex * FRAME_MS) / medianMs(() => play(inputs), 3), 'times real time', {
    atLeast: 500,
  });
  report('ten minutes kept for rewinding', megabytes, 'MB', { atMost: 20 });

  const random = new Random(2);
  const seeks = Array.from({ length: 1000 }, () => {
    const began = performance.now();
    trace.at(random.roll(trace.lastIndex));
    return performance.now() - began;
  });
  report('rewind to any moment, slowest 1%', percentile(seeks, 99) / FRAME_MS, 'frames', { atMost: 2 });
}
