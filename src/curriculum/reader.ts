import type { Level } from '../engine/level.ts';
import type { InputError } from '../input/input-error.ts';

/** The levels of one file. */
export interface Collection {
  readonly title?: string;
  readonly author?: string;
  readonly levels: readonly Level[];
  /** Boards that could not be read. A page opens the others; `readLevels` throws the first. */
  readonly problems: readonly InputError[];
}

/** Reads other programs' files. A game's `reader.ts` exports one. Each method gives null for a file that is not its own. */
export interface Reader {
  readJson?(document: unknown): Collection | null;
  readText?(text: string): Collection | null;
}
