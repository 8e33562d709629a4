import type { Level } from '../engine/level.ts';
import { Dice } from '../engine/random.ts';

const MOST_THROWS = 200;

/** All that it takes to make a practice level again. `difficulty` is from 1 to the `HARDEST` of pitch.ts. */
export interface Order {
  readonly idea: string;
  readonly difficulty: number;
  readonly seed: number;
}

/** What `src/games/<id>/practice.ts` exports as `practice`. A game need not have one. */
export interface Generator {
  readonly ideas: readonly string[];
  /** A level with the `solution` that it was made for and what it `teaches`, yet to be proved. Null is a bad throw. */
  draft(idea: string, difficulty: number, dice: Dice, lang: string): Level | null;
}

const GENERATORS = import.meta.glob<Generator>('../games/*/practice.ts', { eager: true, import: 'practice' });

export const generatorOf = (game: string): Generator | undefined => GENERATORS[`../games/${game}/practice.ts`];

/** The drafts that an order gives, always the same ones in the same order. */
export function* draftsFor(game: string, { idea, difficulty, seed }: Order, lang: string): Iterable<Level> {
  const dice = new Dice(seed);
  for (let throws = 0; throws < MOST_THROWS; throws++) {
    const draft = generatorOf(game)!.draft(idea, difficulty, dice, lang);
    if (draft) yield { ...draft, id: `${idea}-${difficulty}-${seed}` };
  }
}
