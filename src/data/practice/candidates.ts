import type { Level } from '../../core/engine/level.ts';
import { Random } from '../../core/engine/random.ts';
import { generatorOf } from '../../games/registry/generators.ts';

const MOST_THROWS = 200;

/** All that it takes to make a practice level again. `difficulty` is from 1 to the `HARDEST` of pitch.ts. */
export interface PracticeRequest {
  readonly idea: string;
  readonly difficulty: number;
  readonly seed: number;
}

/** The drafts that an order gives, always the same ones in the same order. */
export function* draftsFor(game: string, { idea, difficulty, seed }: PracticeRequest, lang: string): Iterable<Level> {
  const random = new Random(seed);
  for (let throws = 0; throws < MOST_THROWS; throws++) {
    const draft = generatorOf(game)!.draft(idea, difficulty, random, lang);
    if (draft) yield { ...draft, id: `${idea}-${difficulty}-${seed}` };
  }
}
