import type { View } from '../../stage/view.ts';
import { CONFETTI } from './art/confetti.ts';
import { frameOf } from './frame.ts';
import type { PenEvent } from './rules.ts';
import { PenDrawing } from './view/pen-drawing.ts';
import type { World } from './world.ts';

export const view: View<World, PenEvent> = {
  backdrop: '#ffffff',
  art: CONFETTI,
  bounds: frameOf,
  mount: (context) => new PenDrawing(context),
};
