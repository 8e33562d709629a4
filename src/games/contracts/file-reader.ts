import type { Level } from '../../core/engine/level.ts';
import type { InputError } from '../../core/input/input-error.ts';

/** The levels of one file. */
export interface LevelCollection {
  readonly title?: string;
  readonly author?: string;
  readonly levels: readonly Level[];
  /** Boards that could not be read. A page opens the others; `readLevels` throws the first. */
  readonly problems: readonly InputError[];
}

/** Reads other programs' files. A game's `reader.ts` exports one. Each method gives null for a file that is not its own. */
export interface LevelFileReader {
  readJson?(document: unknown): LevelCollection | null;
  readText?(text: string): LevelCollection | null;
}
