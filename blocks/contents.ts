import { readDraft, savedStacks } from './draft.ts';
import type { Contents, EditorSetup } from './editor.ts';
import { stacksOf } from './from-program.ts';
import { comparedWithGiven } from './given.ts';
import { holdsMore, offersMore } from './load-extension.ts';
import type { Stack } from './plain-blocks.ts';

/** The stacks that an editor opens with. */
export function stacksFrom(contents: Contents, setup: EditorSetup): Stack[] {
  if (!('draft' in contents)) return stacksOf(contents.program, contents.loose ?? [], setup.vocabulary);
  const stacks = readDraft(contents.draft, setup);
  return [...stacks, ...comparedWithGiven(stacks, setup).missing];
}

/** A draft is fitted to the blocks that exist, so those that it holds have to be loaded before it is read. */
export const needsExtension = (setup: EditorSetup): boolean =>
  offersMore(setup) ||
  (setup.contents !== 'kept' && 'draft' in setup.contents && holdsMore(savedStacks(setup.contents.draft)));

/** Equal for two workspaces that hold the same blocks, wherever they lie. */
export const blocksIn = (stacks: readonly Stack[]): string =>
  JSON.stringify(
    stacks.map(({ pieces }) => pieces),
    (name, value: unknown) => (name === 'key' ? undefined : value),
  );
