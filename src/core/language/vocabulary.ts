import type { Phrase } from '../text/catalogue.ts';

/** How one of a game's own blocks looks and sounds. Its key in the vocabulary is its name in programs. */
export interface Word {
  /** On the block and read aloud. A condition's label is a question: "ice ahead?". */
  readonly label: Phrase;
  /** The inside of a 24 by 24 SVG. It is drawn with a round white stroke 2.5 wide and no fill, unless it says otherwise. */
  readonly icon: string;
}

/** A whole number that an action takes. Outside its range, the run stops on that block. */
export interface Parameter {
  readonly least: number;
  readonly most: number;
  /** What a new block holds. */
  readonly initial: number;
}

export interface ActionWord extends Word {
  readonly parameters?: readonly Parameter[];
}

/** All that the language needs to know of a game. */
export interface Vocabulary {
  readonly actions: Readonly<Record<string, ActionWord>>;
  readonly conditions: Readonly<Record<string, Word>>;
  /** Numbers that a program can read from the game. */
  readonly sensors?: Readonly<Record<string, Word>>;
  /** The one condition that `until` takes. */
  readonly goal: string;
}

/** What a level lets the pupil use. */
export interface Offer {
  readonly blocks: readonly string[];
  readonly conditions: readonly string[];
  readonly maxBlocks?: number;
}
