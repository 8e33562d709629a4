import type { Program } from '../../core/language/program.ts';
import type { Phrase } from '../../core/text/catalogue.ts';

/** What `src/games/<id>/demos.ts` exports as `demos`: for a block, a tiny board and a program that uses it there. */
export type Demos = Readonly<Record<string, BlockDemo>>;

interface BlockDemo {
  readonly board: unknown;
  readonly program: Program;
  /** A sentence, for a block that a run alone does not explain. */
  readonly about?: Phrase;
}
