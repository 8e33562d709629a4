import { isWholeParameter } from '../src/core/language/vocabulary.ts';
import type { EditorSetup } from './editor.ts';
import type { Extension } from './extension.ts';
import { hasCategories, offersAddedBlocks } from './offers.ts';
import { everyPiece, type Stack } from './plain-blocks.ts';
import { isBasic } from './shapes.ts';

export const loadExtension = async (): Promise<Extension> => (await import('./extension.ts')).extension;

/** Whether a level offers more than the first blocks of the language, with whole numbers, in one list. */
export const offersMore = (setup: EditorSetup): boolean =>
  hasCategories(setup) ||
  offersAddedBlocks(setup.offer) ||
  Object.values(setup.vocabulary.actions).some(({ parameters = [] }) => !parameters.every(isWholeParameter));

/** Whether any of the blocks cannot be built without the extension. */
export const holdsMore = (stacks: readonly Stack[]): boolean =>
  !everyPiece(stacks.flatMap(({ pieces }) => pieces)).every(isBasic);
