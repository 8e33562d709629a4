import type { Phrase } from '../../core/text/catalogue.ts';
import type { Art, Box } from '../../stage/art.ts';
import type { Piece } from '../../stage/pieces.ts';

/** A board while it is painted: a rectangle of one-character tiles, and its options. It may be unfinished. */
export interface PaintedBoard {
  readonly rows: readonly string[];
  readonly [option: string]: unknown;
}

export interface Brush {
  readonly name: Phrase;
  /** The tile that it paints, then any other forms of the same thing. Typing one paints it. */
  readonly tiles: string;
  /** What it paints on these tiles instead: the next heading, or a box that stands on a goal. */
  readonly on?: Readonly<Record<string, string>>;
  /** A board has one at most, so painting it moves it. */
  readonly isUnique?: boolean;
  /** What it leaves when it moves away in one of these forms, instead of bare ground. */
  readonly leaves?: Readonly<Record<string, string>>;
  /** A board without it is unfinished. */
  readonly isNeeded?: boolean;
  /** Said while it is chosen. */
  readonly tip?: Phrase;
  /** In squares, what its button shows of a board that is this one tile. By default, that square. */
  readonly frame?: Box;
}

/** A field of a board beside its rows. Left out, it has the game's default. */
export type BoardOption = { readonly key: string; readonly name: Phrase } & (
  | { readonly least: number; readonly most: number }
  | { readonly choices: readonly { readonly name: Phrase; readonly value?: unknown }[] }
);

/** How a game's boards are painted. A game's `palette.ts` exports one as `palette`. */
export interface Palette {
  /** The first is bare ground, which rubs out. The second is in hand at the start. */
  readonly brushes: readonly Brush[];
  /** The board that a new level starts from. */
  readonly blank: readonly string[];
  /** The squares along a side. Without it, every board has the size of `blank`. */
  readonly sides?: { readonly least: number; readonly most: number };
  /** The tile of an outer wall, which stays outermost as the board changes size. */
  readonly rim?: string;
  readonly options?: readonly BoardOption[];
  /** Whether the level's `finish` makes a difference. */
  readonly hasFinish?: boolean;

  /** The side of a square in the art's units, the squares shown round the board, and the colour beyond. */
  readonly square: number;
  readonly margin: number;
  readonly backdrop: string;
  readonly art: Readonly<Record<string, Art>>;
  /** What to show, lowest first, with the first square's corner at (0, 0). */
  layOut(sheet: PaintedBoard): Piece[];

  /** For a game that keeps some of what is painted outside `rows`: from the level's notation, and back to it. */
  toTiles?(board: PaintedBoard): PaintedBoard;
  fromTiles?(sheet: PaintedBoard): PaintedBoard;
}
