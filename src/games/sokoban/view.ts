import type { View } from '../../stage/view.ts';
import { boundsOf } from './art/jetty.ts';
import { ART, COLOURS, SQUARE } from './art/pieces.ts';
import type { SokobanEvent } from './rules.ts';
import { widthOf } from './tiles.ts';
import { mount } from './view/drawing.ts';
import type { World } from './world.ts';

export const view: View<World, SokobanEvent> = {
  backdrop: COLOURS.water,
  art: ART,
  bounds: boundsOf,
  grid: { square: SQUARE, size: ({ rows }) => ({ columns: widthOf(rows), rows: rows.length }) },
  mount,
};
