import { isWholeParameter } from '../src/core/language/vocabulary.ts';
import type { EditorSetup } from './editor.ts';
import type { Extension } from './extension.ts';
import { hasCategories, offersAddedBlocks } from './offers.ts';
import { everyPiece, type PlainBlock } from './plain-blocks.ts';
import { isBasic } from './shapes.ts';

export const loadExtension = async (): Promise<Extension> => (await import('./extension.ts')).extension;

/** Whether a level offers more than the first blocks of the language, with whole numbers, in one list. */
export const offersMore = (setup: EditorSetup): boolean =>
  hasCategories(setup) ||
  offersAddedBlocks(setup.offer) ||
  Object.values(setup.vocabulary.actions).some(({ parameters = [] }) => !parameters.every(isWholeParameter));

export const holdsMore = (pieces: readonly PlainBlock[]): boolean => !everyPiece(pieces).every(isBasic);
