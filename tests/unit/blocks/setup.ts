// An editor's setup for the pen with every block, without Blockly.
import { ADDED_SHAPES } from '../../../blocks/added-shapes.ts';
import { withAddedTools } from '../../../blocks/added-tools.ts';
import { offerOf } from '../../../src/core/engine/level.ts';
import { puzzleOf } from '../../../src/games/registry/all.ts';

export function setupOffering(blocks = 'all', lang = 'en') {
  const puzzle = puzzleOf({ version: 1, id: 'a', game: 'pen', boards: [{}], blocks });
  const extension = { shapes: ADDED_SHAPES, withAddedTools };
  return { vocabulary: puzzle.game, offer: offerOf(puzzle), lang, mode: 'edit', extension };
}
