import type { Action, GameCondition } from '../../core/engine/game.ts';
import { neighbour, turned } from '../../core/engine/grid.ts';
import { isOnGem, type Move } from './rules.ts';
import { texts } from './texts.ts';
import { isPath, tileAt, type Tile, type World } from './world.ts';

const path = (d: string): string => `<path d="${d}"/>`;

const action = (move: Move, icon: string): Action<World> => ({ label: texts(move), icon, press: [move] });

export const actions: Record<Move, Action<World>> = {
  forward: action('forward', path('M12 21V4M5 11l7-7 7 7')),
  left: action('left', path('M19 21v-6a6 6 0 0 0-6-6H4M10 3 4 9l6 6')),
  right: action('right', path('M5 21v-6a6 6 0 0 1 6-6h9M14 3l6 6-6 6')),
  jump: action('jump', path('M2.5 17C4 2 17 2 19.5 16M15 12.5l4.5 4.5 3-5.5M7 21q2-2 4 0t4 0')),
  laser: action('laser', '<path fill="#fff" stroke-width="1.5" d="M14 2 5 14h6l-1 8 9-12h-6z"/>'),
};

const ahead = (world: World): Tile => tileAt(world, neighbour(world.turtle, world.turtle.facing));
const beside = (world: World, side: 'left' | 'right'): Tile =>
  tileAt(world, neighbour(world.turtle, turned(world.turtle.facing, side)));

export const conditions: Record<string, GameCondition<World>> = {
  onGem: { label: texts('onGem'), icon: path('M7 4h10l5 6-10 11L2 10zM2 10h20'), holds: isOnGem },
  pathAhead: {
    label: texts('pathAhead'),
    icon: path('M3 3v18M21 3v18M12 19V6M8 10l4-4 4 4'),
    holds: (world) => isPath(ahead(world)),
  },
  pathLeft: {
    label: texts('pathLeft'),
    icon: path('M3 3h18v18M15 20v-8H4M8 8l-4 4 4 4'),
    holds: (world) => isPath(beside(world, 'left')),
  },
  pathRight: {
    label: texts('pathRight'),
    icon: path('M21 3H3v18M9 20v-8h11M16 8l4 4-4 4'),
    holds: (world) => isPath(beside(world, 'right')),
  },
  iceAhead: {
    label: texts('iceAhead'),
    icon: path('M12 2v20M3.5 7l17 10M20.5 7l-17 10M9 3.5l3 2.5 3-2.5M9 20.5l3-2.5 3 2.5'),
    holds: (world) => ahead(world) === 'ice',
  },
  puddleAhead: {
    label: texts('puddleAhead'),
    icon: path('M12 2.5c4 5 7 8.5 7 12a7 7 0 0 1-14 0c0-3.5 3-7 7-12z'),
    holds: (world) => ahead(world) === 'puddle',
  },
  boxAhead: {
    label: texts('boxAhead'),
    icon: path('M4 4h16v16H4zM4 4l16 16M20 4 4 20'),
    holds: (world) => ahead(world) === 'box',
  },
  wallAhead: {
    label: texts('wallAhead'),
    icon: path('M2 5h20v14H2zM2 12h20M12 5v7M7 12v7M17 12v7'),
    holds: (world) => ahead(world) === 'wall' || ahead(world) === 'edge',
  },
};
