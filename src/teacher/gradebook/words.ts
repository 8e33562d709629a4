import type { Puzzle } from '../../engine/level.ts';
import type { Phrase } from '../../text/catalogue.ts';
import { localized } from '../../text/localized.ts';
import { texts } from './texts.ts';

export const titleOf = ({ level }: Puzzle): Phrase => localized(level.title ?? level.id);

/** Letters and not drawings, since a grid has a thousand of them. */
export const starLetters = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);

export const squareInWords = ({ x, y }: { readonly x: number; readonly y: number }): Phrase =>
  texts('square', { row: y + 1, column: x + 1 });
