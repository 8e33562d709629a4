import type { Action, GameCondition } from '../../core/engine/game.ts';
import { HEADINGS, neighbour, type Heading } from '../../core/engine/grid.ts';
import { isDone } from './rules.ts';
import { texts } from './texts.ts';
import { isBox, isFree, isGoal, tileAt } from './tiles.ts';
import type { World } from './world.ts';

/** An icon that is drawn facing north, turned to `heading`. */
const icon = (d: string, heading: Heading = 'north'): string =>
  `<path d="${d}" transform="rotate(${HEADINGS.indexOf(heading) * 90} 12 12)"/>`;

const move = (heading: Heading): Action<World> => ({
  label: texts(heading),
  icon: icon('M12 21V4M5 11l7-7 7 7', heading),
  press: [heading],
});

export const actions: Record<Heading, Action<World>> = {
  north: move('north'),
  east: move('east'),
  south: move('south'),
  west: move('west'),
};

const pathTo = (heading: Heading): GameCondition<World> => ({
  label: texts(`path-${heading}`),
  icon: icon('M3 3v18M21 3v18M12 19V6M8 10l4-4 4 4', heading),
  holds: ({ rows, player }) => isFree(tileAt(rows, neighbour(player, heading))),
});

const boxTo = (heading: Heading): GameCondition<World> => ({
  label: texts(`box-${heading}`),
  icon: icon('M7 2h10v9H7zM12 22v-7M8.5 18.5 12 15l3.5 3.5', heading),
  holds: ({ rows, player }) => isBox(tileAt(rows, neighbour(player, heading))),
});

export const conditions: Record<string, GameCondition<World>> = {
  allOnGoals: { label: texts('allOnGoals'), icon: icon('M3 3h18v18H3zM7.5 12.5l3 3.5 6-8'), holds: isDone },
  onGoal: {
    label: texts('onGoal'),
    icon: '<circle cx="12" cy="12" r="9"/><circle cx="12" cy="12" r="2.5"/>',
    holds: ({ rows, player }) => isGoal(tileAt(rows, player)),
  },
  pathNorth: pathTo('north'),
  pathEast: pathTo('east'),
  pathSouth: pathTo('south'),
  pathWest: pathTo('west'),
  boxNorth: boxTo('north'),
  boxEast: boxTo('east'),
  boxSouth: boxTo('south'),
  boxWest: boxTo('west'),
};
