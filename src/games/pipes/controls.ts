import type { Control, Controls } from '../../play/controls.ts';
import { arena } from './arena.ts';
import { card } from './card.ts';
import { BUTTONS } from './heroes.ts';
import { texts } from './texts.ts';
import { actions } from './vocabulary.ts';
import type { World } from './world.ts';

const KEYS = [
  { left: ['ArrowLeft', 'KeyJ'], right: ['ArrowRight', 'KeyL'], jump: ['Space', 'KeyC', 'ArrowUp'] },
  { left: ['KeyA'], right: ['KeyD'], jump: ['KeyW'] },
];

const MOVES = [
  { move: 'left', word: actions.walkLeft, pad: 'west' },
  { move: 'right', word: actions.walkRight, pad: 'east' },
  { move: 'jump', word: actions.jump, pad: 'action' },
] as const;

const buttons = BUTTONS.flatMap((names, player) =>
  MOVES.map(({ move, word: { label, icon }, pad }): Control => ({
    label,
    icon,
    pad,
    player,
    button: names[move],
    keys: KEYS[player]![move],
  })),
);

export const controls: Controls<World> = {
  buttons,
  players: ({ heroes }) => heroes.length,
  card,
  freePlay: ([1, 2] as const).map((players) => ({
    id: players === 1 ? 'one-player' : 'two-players',
    title: texts(players === 1 ? 'onePlayer' : 'twoPlayers'),
    task: texts('freeTask'),
    level: (seed) => arena(players, seed),
  })),
};
