import { LIMITS } from '../src/core/input/limits.ts';
import type { Phrase } from '../src/core/text/catalogue.ts';
import { everyPiece, inReadingOrder, isValue, type Stack } from './plain-blocks.ts';
import { texts } from './texts.ts';

/** Conditions and numbers are not counted as blocks, but they too must be drawn. */
export const MOST_PIECES = LIMITS.editorBlocks * 10;

export const TOO_MANY: Phrase = texts('tooManyBlocks', { limit: LIMITS.editorBlocks });

/** Whether the stacks, loose ones too, are more than the editor holds. */
export function isTooLarge(stacks: readonly Stack[]): boolean {
  const pieces = stacks.flatMap((stack) => stack.pieces);
  const blocks = inReadingOrder(pieces).filter((piece) => piece.type !== 'start' && !isValue(piece));
  return blocks.length > LIMITS.editorBlocks || everyPiece(pieces).length > MOST_PIECES;
}
