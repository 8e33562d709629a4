import type { Game, Input } from './game.ts';
import type { Driver, Moment } from './moment.ts';

export interface HandMoment extends Moment {
  /** The inputs used so far. */
  readonly steps: number;
}

/**
 * Feeds `inputs` to a game, one to a moment. A `recorded` game ends with its last input; a `live` one waits there,
 * and whoever owns the list may add to it.
 */
export function handDriver(
  game: Game,
  world: unknown,
  inputs: readonly Input[],
  play: 'live' | 'recorded',
): Driver<HandMoment> {
  function moment({ world, events }: Pick<Moment, 'world' | 'events'>, steps: number): HandMoment {
    const ending =
      game.outcome(world) ?? (play === 'recorded' && steps === inputs.length ? game.conclude(world) : null);
    const actions = ending?.outcome === 'crash' ? Math.max(0, steps - 1) : steps;
    return { world, events, actions, ending, block: null, midBlock: false, steps };
  }
  return {
    start: moment({ world, events: [] }, 0),
    next: ({ world, steps }) => moment(game.step(world, inputs[steps]!), steps + 1),
  };
}
