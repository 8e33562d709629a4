import { cellsWith, withCharacter } from '../../core/engine/grid.ts';
import { moved, type Piece } from '../../stage/pieces.ts';
import type { Palette, PaintedBoard } from '../contracts/editor-palette.ts';
import { CHILD_COUNT } from './art/figures.ts';
import { ART } from './art/index.ts';
import { wishPieces } from './art/layout.ts';
import { scatter, sceneryAt } from './art/scenery.ts';
import { NIGHT } from './art/town.ts';
import {
  COLOURS,
  LONGEST_SIDE,
  PEOPLE,
  PRESENTS,
  SANTA,
  thingsIn,
  visitorOf,
  type Board,
  type House,
  type Thing,
} from './board.ts';
import { centreOf, HOUSE, SQUARE, STREET, TREE } from './streets.ts';
import { texts } from './texts.ts';

/** The visitor has no tile in a level. These stand for him while it is painted, in the order of `COLOURS`. */
const VISITORS = '123';

/** A large house that has been partly painted over falls back to cottages. */
const housesOn = ({ rows, houses = [] }: Board): House[] =>
  houses.filter(({ row, column, width, height }) => {
    const walls = rows.slice(row - 1, row - 1 + height).map((line) => line.slice(column - 1, column - 1 + width));
    return walls.length === height && walls.every((wall) => wall.length === width && /^#+$/.test(wall));
  });

function toTiles(board: PaintedBoard): PaintedBoard {
  const visitor = visitorOf(board);
  const rows = visitor ? withCharacter(board.rows, visitor, VISITORS[COLOURS.indexOf(visitor.colour)]!) : board.rows;
  return { ...board, rows, houses: housesOn(board), visitor: undefined };
}

function fromTiles(sheet: PaintedBoard): PaintedBoard {
  const [king] = thingsIn(sheet.rows, VISITORS);
  const houses = housesOn(sheet);
  return {
    ...sheet,
    rows: king ? withCharacter(sheet.rows, king, STREET) : sheet.rows,
    houses: houses.length ? houses : undefined,
    visitor: king && { row: king.y + 1, column: king.x + 1, wants: king.colour },
  };
}

function layOut(sheet: PaintedBoard): Piece[] {
  const { rows } = sheet;
  const bare = rows.map((row) => row.replace(/[^#t]/g, STREET));
  const town = { rows: bare, houses: housesOn(sheet), byHand: false, target: null };
  const layers: Piece[][] = [];
  for (const cell of cellsWith(bare, STREET + HOUSE + TREE)) {
    sceneryAt(town, cell).forEach((art, layer) => art && (layers[layer] ??= []).push({ art, ...centreOf(cell) }));
  }
  // The wish is kept inside the square, so that it hides nothing that may be painted beside it.
  const wishing = (person: Thing, art: string): Piece[] =>
    moved(
      [{ art, x: -8, y: 3, scale: 0.85 }, ...moved(wishPieces(person.colour, false, 60), { x: 14, y: -13 }, 0.55)],
      centreOf(person),
    );
  return [
    ...layers.flat(),
    ...thingsIn(rows, PRESENTS).map((present) => ({ art: present.colour, ...centreOf(present) })),
    ...thingsIn(rows, PEOPLE).flatMap((person) => wishing(person, `child-${scatter(person) % CHILD_COUNT}`)),
    ...thingsIn(rows, VISITORS).flatMap((king) => wishing(king, 'king')),
    ...cellsWith(rows, SANTA).map((cell) => ({ art: 'santa', ...centreOf(cell) })),
  ];
}

export const palette: Palette = {
  brushes: [
    { name: texts('brushStreet'), tiles: STREET },
    { name: texts('brushHouse'), tiles: HOUSE },
    { name: texts('brushTree'), tiles: TREE },
    { name: texts('hero'), tiles: SANTA, isUnique: true, isNeeded: true },
    ...COLOURS.map((colour, index) => ({ name: texts(colour), tiles: PRESENTS[index]!, tip: texts('cardOrder') })),
    ...COLOURS.map((colour, index) => ({
      name: texts('brushPerson', { colour: texts(`${colour}Word`) }),
      tiles: PEOPLE[index]!,
    })),
    {
      name: texts('brushVisitor'),
      tiles: VISITORS,
      on: { 1: '2', 2: '3', 3: '1' },
      isUnique: true,
      tip: texts('tipVisitor'),
    },
  ],
  blank: ['##t#t##', '.......', '.@.r.R.', '.......', '#t###t#'],
  sides: { least: 1, most: LONGEST_SIDE },
  options: [
    {
      key: 'seed',
      name: texts('optionDeal'),
      choices: [{ name: texts('asPainted') }, { name: texts('atRandom'), value: 1 }],
    },
    {
      key: 'sack',
      name: texts('optionSack'),
      choices: [{ name: texts('noPresent') }, ...COLOURS.map((colour) => ({ name: texts(colour), value: [colour] }))],
    },
    { key: 'seconds', name: texts('optionSeconds'), least: 1, most: 1800 },
    { key: 'target', name: texts('optionTarget'), least: 1, most: 1_000_000 },
  ],
  square: SQUARE,
  margin: 0.3,
  backdrop: NIGHT,
  art: ART,
  layOut,
  toTiles,
  fromTiles,
};
