import type { Heading } from '../../core/engine/grid.ts';
import type { Control, Controls } from '../contracts/hand-controls.ts';
import type { Move } from './rules.ts';
import { actions } from './vocabulary.ts';
import type { World } from './world.ts';

function control(button: Move, keys: string[], pad?: Heading): Control<World> {
  const { label, icon } = actions[button];
  return { button, label, icon, keys, ...(pad && { pad }) };
}

/** By hand, the turtle draws in compass steps. */
export const controls: Controls<World> = {
  buttons: [
    control('north', ['ArrowUp', 'KeyW'], 'north'),
    control('east', ['ArrowRight', 'KeyD'], 'east'),
    control('south', ['ArrowDown', 'KeyS'], 'south'),
    control('west', ['ArrowLeft', 'KeyA'], 'west'),
    control('northWest', ['KeyQ']),
    control('northEast', ['KeyE']),
    control('southWest', ['KeyZ']),
    control('southEast', ['KeyC']),
    {
      ...control('penUp', ['Space']),
      pad: 'action',
      inputs: ({ isDown }) => [[isDown ? 'penUp' : 'penDown']],
    },
  ],
};
