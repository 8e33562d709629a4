import { cellsWith } from '../../core/engine/grid.ts';
import type { Piece } from '../../stage/pieces.ts';
import type { Palette, PaintedBoard } from '../contracts/editor-palette.ts';
import { centreOf, Jetty } from './art/jetty.ts';
import { ART, COLOURS, SQUARE } from './art/pieces.ts';
import { texts } from './texts.ts';
import { BOXES, GOALS, PLAYERS } from './tiles.ts';

function layOut({ rows }: PaintedBoard): Piece[] {
  const squares = cellsWith(rows, ` #${GOALS}${BOXES}${PLAYERS}`);
  // The deck is what can be walked to, so a gap in the wall shows as deck where the water was.
  const [player = squares[0]!] = [PLAYERS, GOALS + BOXES, ' '].flatMap((tiles) => cellsWith(rows, tiles));
  const jetty = new Jetty({ rows, player, loose: 0 });
  const layers: Piece[][] = [];
  for (const cell of squares) {
    jetty.artAt(cell).forEach((art, layer) => art && (layers[layer] ??= []).push({ art, ...centreOf(cell) }));
  }
  const each = (tiles: string, art: string): Piece[] => cellsWith(rows, tiles).map((at) => ({ art, ...centreOf(at) }));
  const things = [...each('$', 'box'), ...each('*', 'boxOnGoal'), ...each(PLAYERS, 'south')];
  return [...layers.flat(), ...things];
}

export const palette: Palette = {
  brushes: [
    { name: texts('brushFloor'), tiles: ' ' },
    { name: texts('brushWall'), tiles: '#', tip: texts('tipWall') },
    {
      name: texts('brushBox'),
      tiles: BOXES,
      on: { '.': '*', '*': '*', '+': '*' },
      isNeeded: true,
      tip: texts('tipBox'),
    },
    {
      name: texts('brushGoal'),
      tiles: GOALS,
      on: { $: '*', '*': '*', '@': '+', '+': '+' },
      isNeeded: true,
      tip: texts('tipBox'),
    },
    {
      name: texts('brushPlayer'),
      tiles: PLAYERS,
      on: { '.': '+', '*': '+', '+': '+' },
      leaves: { '+': '.' },
      isUnique: true,
      isNeeded: true,
    },
  ],
  blank: ['########', '#      #', '#      #', '# @$ . #', '#      #', '########'],
  sides: { least: 3, most: 64 },
  rim: '#',
  square: SQUARE,
  margin: 0.35,
  backdrop: COLOURS.water,
  art: ART,
  layOut,
};
