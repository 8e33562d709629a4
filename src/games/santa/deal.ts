import type { Cell } from '../../engine/grid.ts';
import { Dice, type Seed } from '../../engine/random.ts';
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
  const dice = new Dice(seed);
  const streets = reachableFrom(rows, squareOf(santa));
  const things: Thing[] = [];
  for (const colour of [...COLOURS, ...COLOURS]) things.push({ ...freeSquare(streets, santa, things, dice), colour });
  return { presents: things.slice(0, COLOURS.length), people: things.slice(COLOURS.length), seed: dice.seed };
}

/** Half the time, a visitor on a free square, who wants one of the presents that still lie about. */
export function dealVisitor(
  rows: readonly string[],
  santa: Point,
  { presents, people, seed }: Deal,
): { visitor: Thing | null; seed: Seed } {
  const dice = new Dice(seed);
  if (dice.roll(2) === 0) return { visitor: null, seed: dice.seed };
  const square = freeSquare(reachableFrom(rows, squareOf(santa)), santa, [...presents, ...people], dice);
  return { visitor: { ...square, colour: dice.pick(presents).colour }, seed: dice.seed };
}

function freeSquare(streets: readonly Cell[], santa: Point, taken: readonly Cell[], dice: Dice): Cell {
  const others = [santa, ...taken.map(centreOf)];
  const choices = SPACINGS.map((spacing) =>
    streets.filter((street) => others.every((other) => gap(centreOf(street), other) >= spacing * SQUARE)),
  );
  return dice.pick(choices.find((squares) => squares.length)!);
}
