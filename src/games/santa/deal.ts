import type { Cell } from '../../core/engine/grid.ts';
import { Random, type Seed } from '../../core/engine/random.ts';
import { COLOURS, type Thing } from './board.ts';
import { centreOf, gap, reachableFrom, SQUARE, squareOf, type Point } from './streets.ts';

/** Squares between things, best first: three keeps a wish bubble from hiding anything, but a small town has no room. */
const SPACINGS = [3, 2, 1];

interface Deal {
  readonly presents: readonly Thing[];
  readonly people: readonly Thing[];
  readonly seed: Seed;
}

/** A present and a person of each colour, each on a square of their own that Santa can walk to. */
export function deal(rows: readonly string[], santa: Point, seed: Seed): Deal {
  const random = new Random(seed);
  const streets = reachableFrom(rows, squareOf(santa));
  const things: Thing[] = [];
  for (const colour of [...COLOURS, ...COLOURS]) things.push({ ...freeSquare(streets, santa, things, random), colour });
  return { presents: things.slice(0, COLOURS.length), people: things.slice(COLOURS.length), seed: random.seed };
}

/** Half the time, a visitor on a free square, who wants one of the presents that still lie about. */
export function dealVisitor(
  rows: readonly string[],
  santa: Point,
  { presents, people, seed }: Deal,
): { visitor: Thing | null; seed: Seed } {
  const random = new Random(seed);
  if (random.roll(2) === 0) return { visitor: null, seed: random.seed };
  const square = freeSquare(reachableFrom(rows, squareOf(santa)), santa, [...presents, ...people], random);
  return { visitor: { ...square, colour: random.pick(presents).colour }, seed: random.seed };
}

function freeSquare(streets: readonly Cell[], santa: Point, taken: readonly Cell[], random: Random): Cell {
  const others = [santa, ...taken.map(centreOf)];
  const choices = SPACINGS.map((spacing) =>
    streets.filter((street) => others.every((other) => gap(centreOf(street), other) >= spacing * SQUARE)),
  );
  return random.pick(choices.find((squares) => squares.length)!);
}
