import * as v from 'valibot';
import { cellsWith, isSameCell, type Cell } from '../../core/engine/grid.ts';
import { readGrid, squareAt } from '../../core/input/grid.ts';
import { quoted, refuse, within } from '../../core/input/input-error.ts';
import { checked, oneOf, wholeNumber } from '../../core/input/json.ts';
import { HOUSE, reachableFrom, STREET, TREE } from './streets.ts';
import { texts } from './texts.ts';

export const COLOURS = ['red', 'yellow', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

export const SANTA = '@';
/** In the order of `COLOURS`. */
export const PRESENTS = 'ryb';
export const PEOPLE = 'RYB';

export const LONGEST_SIDE = 40;
/** As many as the queue has room to show. */
const MOST_PRESENTS = 8;
/** Room for Santa astride four squares, three presents, three people and the visitor. */
const LEAST_STREETS = 12;

/** A square as an author counts it, from 1. */
interface Place {
  readonly row: number;
  readonly column: number;
}

export interface House extends Place {
  readonly width: number;
  readonly height: number;
}

/** docs/games/santa.md describes each field. */
export interface Board {
  readonly rows: readonly string[];
  readonly houses?: readonly House[];
  readonly sack?: readonly Colour[];
  readonly visitor?: Place & { readonly wants: Colour };
  readonly seed?: number;
  readonly seconds?: number;
  readonly target?: number;
}

/** A present, or someone who wants one. */
export interface Thing extends Cell {
  readonly colour: Colour;
}

const length = wholeNumber(1, LONGEST_SIDE);
const schema = v.object({
  rows: v.array(v.string()),
  houses: v.optional(
    v.pipe(v.array(v.object({ row: length, column: length, width: length, height: length })), v.maxLength(400)),
  ),
  sack: v.optional(v.array(oneOf(COLOURS))),
  visitor: v.optional(v.object({ row: length, column: length, wants: oneOf(COLOURS) })),
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1)),
  seconds: v.optional(wholeNumber(1, 1800)),
  target: v.optional(wholeNumber(1, 1_000_000)),
});

export const thingsIn = (rows: readonly string[], letters: string): Thing[] =>
  cellsWith(rows, letters).map(({ x, y }) => ({ x, y, colour: COLOURS[letters.indexOf(rows[y]![x]!)]! }));

export const visitorOf = ({ visitor }: Board): Thing | null =>
  visitor ? { x: visitor.column - 1, y: visitor.row - 1, colour: visitor.wants } : null;

export const squaresOf = ({ row, column, width, height }: House): Cell[] =>
  Array.from({ length: width * height }, (_, n) => ({
    x: column - 1 + (n % width),
    y: row - 1 + Math.floor(n / width),
  }));

export function readBoard(value: unknown): Board {
  const fields = checked(schema, Array.isArray(value) ? { rows: value } : value);
  const rows = readGrid(fields.rows, STREET + HOUSE + TREE + SANTA + PRESENTS + PEOPLE);
  if (Math.max(rows.length, rows[0]!.length) > LONGEST_SIDE) refuse(texts('townTooLarge', { limit: LONGEST_SIDE }));
  const board = { ...fields, rows };
  const [santa, second] = cellsWith(rows, SANTA);
  if (!santa) refuse(texts('noSanta'));
  if (second) refuse(texts('secondSanta'), placeOf(second));
  checkHouses(board);
  const streets = reachableFrom(rows, santa);
  if (board.seed === undefined) checkDrawn(board, streets);
  else checkDealt(board, streets);
  return board;
}

const placeOf = ({ x, y }: Cell): ReturnType<typeof squareAt> => squareAt(x, y);

function checkHouses({ rows, houses = [] }: Board): void {
  const built = new Set<string>();
  houses.forEach((house, index) =>
    within(texts('house', { number: index + 1 }), () => {
      for (const square of squaresOf(house)) {
        const tile = rows[square.y]?.[square.x];
        if (!tile) refuse(texts('houseOutside'), placeOf(square));
        if (tile !== HOUSE) refuse(texts(tile === TREE ? 'houseOnTree' : 'houseOnStreet'), placeOf(square));
        if (built.has(`${square.x},${square.y}`)) refuse(texts('houseOnHouse'), placeOf(square));
        built.add(`${square.x},${square.y}`);
      }
    }),
  );
}

function checkDealt(board: Board, streets: readonly Cell[]): void {
  const [drawn] = cellsWith(board.rows, PRESENTS + PEOPLE);
  if (drawn) refuse(texts('drawnAndDealt'), placeOf(drawn));
  if (board.sack || board.visitor) refuse(texts('drawnAndDealt'), quoted(board.sack ? 'sack' : 'visitor'));
  if (streets.length < LEAST_STREETS) refuse(texts('tooFewStreets', { found: streets.length, least: LEAST_STREETS }));
}

function checkDrawn(board: Board, streets: readonly Cell[]): void {
  const { rows, sack = [], target } = board;
  const visitor = visitorOf(board);
  if (visitor && rows[visitor.y]?.[visitor.x] !== STREET) refuse(texts('visitorMisplaced'), placeOf(visitor));
  const lying = thingsIn(rows, PRESENTS);
  const waiting = [...thingsIn(rows, PEOPLE), ...(visitor ? [visitor] : [])];
  const colours = [...sack, ...lying.map(({ colour }) => colour)];
  if (!waiting.length) refuse(texts('nobodyWaits'));
  if (colours.length > MOST_PRESENTS) refuse(texts('tooManyPresents', { found: colours.length, limit: MOST_PRESENTS }));
  for (const thing of [...lying, ...waiting]) {
    if (!streets.some((street) => isSameCell(street, thing))) refuse(texts('unreachable'), placeOf(thing));
  }
  for (const person of waiting) {
    const index = colours.indexOf(person.colour);
    if (index < 0) refuse(texts('noSuchPresent', { present: texts(person.colour) }), placeOf(person));
    // With a score to reach, choosing who goes without is the puzzle.
    if (target === undefined) colours.splice(index, 1);
  }
}
