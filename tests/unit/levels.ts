// Small levels for tests.
import { puzzleOf } from '../../src/games/registry/all.ts';

const EVERY_BLOCK = [
  ...['forward', 'left', 'right', 'jump', 'laser', 'repeat', 'until', 'while', 'if', 'ifElse', 'define'],
  ...['waitUntil', 'set', 'change', 'count', 'math'],
];

/** A turtle level that offers every block. Each board is its rows with spaces between. */
export const garden = (boards, more = {}) => ({
  version: 1,
  id: 'test',
  game: 'turtle',
  boards: [boards].flat().map((board) => board.split(' ')),
  blocks: EVERY_BLOCK,
  ...more,
});

export const gardenPuzzle = (boards, more = {}) => puzzleOf(garden(boards, more));
