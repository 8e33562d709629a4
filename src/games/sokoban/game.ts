import type { Game } from '../../core/engine/game.ts';
import { HEADINGS } from '../../core/engine/grid.ts';
import { joined, type Phrase } from '../../core/text/catalogue.ts';
import { readBoard } from './board.ts';
import { conclude, outcome, step, type SokobanEvent } from './rules.ts';
import { stuckBoxes } from './stuck.ts';
import { texts } from './texts.ts';
import { tileAt, type Rows } from './tiles.ts';
import { actions, conditions } from './vocabulary.ts';
import { rowsOf, start, type World } from './world.ts';

type Key = Parameters<typeof texts>[0];

function news(event: SokobanEvent, world: World): Phrase[] {
  if (event.type === 'moved') return [];
  if (event.type === 'blocked') return [texts(`blocked-${event.by}`)];
  const stuck = stuckBoxes(world.rows).length ? [texts('box-stuck')] : [];
  return [texts(event.onGoal ? 'pushedOnGoal' : 'pushed'), ...stuck];
}

function describe(world: World, events: readonly SokobanEvent[]): Phrase {
  const { x, y } = world.player;
  return joined([
    ...events.flatMap((event) => news(event, world)),
    texts('position', { row: y + 1, column: x + 1, count: world.loose }),
  ]);
}

export const game: Game<World, SokobanEvent, Rows> = {
  id: 'sokoban',
  title: texts('title'),
  hero: texts('hero'),
  rulesVersion: 1,
  clock: 'turns',
  buttons: HEADINGS,
  actions,
  conditions,
  goal: 'allOnGoals',
  defaults: {
    blocks: ['north', 'east', 'south', 'west', 'repeat'],
    // prettier-ignore
    conditions: ['allOnGoals', 'onGoal', 'pathNorth', 'pathEast', 'pathSouth', 'pathWest', 'boxNorth', 'boxEast', 'boxSouth', 'boxWest', 'not', 'and', 'or'],
  },
  readBoard,
  start,
  step,
  outcome,
  conclude,
  rows: rowsOf,
  squares: {
    heroAt: ({ player }) => player,
    contents: (world, cell) => texts(`tile-${tileAt(rowsOf(world), cell)}` as Key, { hero: texts('hero') }),
  },
  explain: (reason, world) => texts(reason as Key, { count: world.loose }),
  describe,
};
