import { clipboard, type BlockSvg, type ICopyData } from 'blockly/core';
import { completed, freeName, namesIn, testsOnOffer } from './defaults.ts';
import type { EditorSetup } from './editor.ts';
import { everyPiece, mapValues, type PlainBlock, type Stack } from './plain-blocks.ts';
import { piecesWith, typeOf } from './serialise.ts';
import { isBuiltIn } from './shapes.ts';
import { setupOf } from './theme.ts';
import { toolboxOf } from './toolbox.ts';

interface Copied extends ICopyData {
  readonly pieces: readonly PlainBlock[];
}

export const isCopyable = (block: BlockSvg): boolean =>
  setupOf(block).mode === 'edit' && !block.isShadow() && typeOf(block) !== 'start';

export const copyOf = (block: BlockSvg): PlainBlock[] => piecesWith(block).map(unnamed);

/** Without the key, id and place that belong to the original alone. */
const unnamed = ({ type, traits: { name, size } = {}, fields, sockets, mouths }: PlainBlock): PlainBlock => ({
  type,
  traits: { ...(name !== undefined && { name }), ...(size !== undefined && { size }) },
  fields,
  sockets: mapValues(sockets, unnamed),
  mouths: mapValues(mouths, (body) => body.map(unnamed)),
});

/** Blockly's clipboard is the page's, so what one editor copies another can paste. */
export function copyToClipboard(block: BlockSvg): void {
  const copied: Copied = { paster: 'pieces', pieces: copyOf(block) };
  clipboard.setLastCopiedData(copied);
}

export const onClipboard = (): readonly PlainBlock[] | undefined =>
  (clipboard.getLastCopiedData() as Copied | null)?.pieces;

/** A copy as it would lie beside `stacks`, or null if it holds a block that the level does not offer. */
export function fitted(copy: readonly PlainBlock[], stacks: readonly Stack[], setup: EditorSetup): PlainBlock[] | null {
  const tools = everyPiece(toolboxOf([...stacks, { pieces: copy }], setup));
  const tests = [...testsOnOffer(setup), ...tools.map(({ fields }) => fields?.test)];
  const isOffered = (piece: PlainBlock): boolean =>
    piece.type === 'test'
      ? tests.includes(piece.fields?.test)
      : isBuiltIn(piece) ||
        tools.some(({ type, traits }) => type === piece.type && traits?.name === piece.traits?.name);
  if (!everyPiece(copy).every(isOffered)) return null;
  const renamed = (piece: PlainBlock): PlainBlock =>
    piece.type === 'define'
      ? { ...piece, fields: { define: freeName(String(piece.fields?.define), namesIn(stacks).functions) } }
      : piece;
  return copy.map((piece) => completed(renamed(piece), setup));
}
