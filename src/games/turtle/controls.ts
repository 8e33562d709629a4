import type { Input } from '../../core/engine/game.ts';
import { HEADINGS, type Heading } from '../../core/engine/grid.ts';
import type { Control, Controls } from '../contracts/hand-controls.ts';
import { texts } from './texts.ts';
import { actions } from './vocabulary.ts';
import type { World } from './world.ts';

/** By the number of quarter turns clockwise. */
const TURNS: readonly (readonly Input[])[] = [[], [['right']], [['right'], ['right']], [['left']]];

/** The inputs that take a turtle one square in a direction, turning first if it must. */
const walkTowards = (facing: Heading, heading: Heading): Input[] => [
  ...TURNS[(HEADINGS.indexOf(heading) - HEADINGS.indexOf(facing) + 4) % 4]!,
  ['forward'],
];

const walk = (heading: Heading, label: Parameters<typeof texts>[0], keys: string[]): Control<World> => ({
  button: 'forward',
  label: texts(label),
  icon: `<g transform="rotate(${HEADINGS.indexOf(heading) * 90} 12 12)">${actions.forward.icon}</g>`,
  inputs: ({ turtle }) => walkTowards(turtle.facing, heading),
  keys,
  pad: heading,
});

const buttons: Control<World>[] = [
  walk('north', 'goNorth', ['ArrowUp', 'KeyW']),
  walk('east', 'goEast', ['ArrowRight', 'KeyD']),
  walk('south', 'goSouth', ['ArrowDown', 'KeyS']),
  walk('west', 'goWest', ['ArrowLeft', 'KeyA']),
  { button: 'jump', label: actions.jump.label, icon: actions.jump.icon, keys: ['Space', 'KeyJ'], pad: 'action' },
  { button: 'laser', label: actions.laser.label, icon: actions.laser.icon, keys: ['KeyL'] },
];

export const controls: Controls<World> = { buttons };
