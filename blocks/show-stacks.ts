import { Field, getFocusManager, getSelected, serialization, type BlockSvg, type WorkspaceSvg } from 'blockly/core';
import type { EditorSetup } from './editor.ts';
import { comparedWithGiven } from './given.ts';
import { placeStack, putAt } from './layout.ts';
import { inReadingOrder, type Stack } from './plain-blocks.ts';
import { piecesWith, stateOf } from './serialise.ts';
import { notOnOffer } from './to-program.ts';

/** Builds each stack at its position, or at a free one. */
export function appendStacks(workspace: WorkspaceSvg, stacks: readonly Stack[], setup: EditorSetup): void {
  const placed: BlockSvg[] = [];
  for (const { x, y, pieces } of stacks) {
    const top = serialization.blocks.append(stateOf(pieces, setup)!, workspace) as BlockSvg;
    if (x === undefined || y === undefined) placeStack(top, placed);
    else putAt(top, x, y);
    placed.push(top);
  }
}

/** The key of the block that has the focus, or whose field has. Empty for the workspace itself, and null outside it. */
export function focusedKey(workspace: WorkspaceSvg): string | null {
  const focus = getFocusManager();
  if (focus.getFocusedTree() !== workspace) return null;
  const node = focus.getFocusedNode();
  return (node instanceof Field ? node.getSourceBlock() : getSelected())?.id ?? '';
}

/** The keys of the blocks that the level neither offers nor gives. */
export function flagBlocks(workspace: WorkspaceSvg, stacks: readonly Stack[], setup: EditorSetup): Set<string> {
  const { extra } = comparedWithGiven(stacks, setup);
  // Among given blocks, one that was not given can be thrown away, once no given block would go with it.
  const isSpare = (block: BlockSvg): boolean =>
    inReadingOrder(piecesWith(block)).every((piece) => extra.some(({ key }) => key === piece.key));
  if (setup.mode === 'arrange') for (const block of workspace.getAllBlocks()) block.setDeletable(isSpare(block));
  return new Set([...notOnOffer(stacks, setup), ...extra].map(({ key }) => key!));
}
