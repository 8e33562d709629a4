import type { Heading } from '../../core/engine/grid.ts';
import { joined } from '../../core/text/catalogue.ts';
import type { Control, Controls } from '../contracts/hand-controls.ts';
import { card } from './art/card.ts';
import { readLurd, writeLurd } from './lurd.ts';
import { stuckBoxes } from './stuck.ts';
import { texts } from './texts.ts';
import { actions } from './vocabulary.ts';
import type { World } from './world.ts';

function control(heading: Heading, ...keys: string[]): Control {
  const { label, icon } = actions[heading];
  return { button: heading, pad: heading, label, icon, keys };
}

export const controls: Controls<World> = {
  buttons: [
    control('north', 'ArrowUp', 'KeyW'),
    control('east', 'ArrowRight', 'KeyD'),
    control('south', 'ArrowDown', 'KeyS'),
    control('west', 'ArrowLeft', 'KeyA'),
  ],
  card,
  status(world, { start, inputs }) {
    const lurd = writeLurd(start, inputs);
    const counts = [
      texts('moves', { count: lurd.length }),
      texts('pushes', { count: lurd.replace(/[a-z]/g, '').length }),
    ];
    return joined(stuckBoxes(world.rows).length ? [...counts, texts('stuckStatus')] : counts, ' · ');
  },
  notation: { name: 'LURD', write: writeLurd, read: readLurd },
};
