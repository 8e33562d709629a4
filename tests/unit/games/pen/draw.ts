import { readLevel } from '../../../../src/core/engine/level.ts';
import { runPuzzle, tracesOf } from '../../../../src/core/engine/run.ts';
import { game } from '../../../../src/games/pen/game.ts';
import { itemsOf } from '../../../../src/games/pen/log.ts';

const action =
  (name) =>
  (...args) => ({ action: name, with: args.map((arg) => (typeof arg === 'string' ? { text: arg } : arg)) });

export const [forward, back, left, right, jump, goTo, jumpTo, setHeading, circle, arc] =
  'forward back left right jump goTo jumpTo setHeading circle arc'.split(' ').map(action);
export const [colour, width, fill, dot, stamp, write, background] = 'colour width fill dot stamp write background'
  .split(' ')
  .map(action);

export const repeat = (times, ...body) => ({ repeat: times, do: body });
export const polygon = (sides, side = 100, turn = 360 / sides) => repeat(sides, forward(side), left(turn));

export const puzzleWith = (board = {}) => ({
  game,
  level: readLevel({ version: 1, id: 'try', game: 'pen', blocks: 'all', boards: [board] }, game),
});

export const resultOf = (program, board = {}) => runPuzzle(puzzleWith(board), program);
export const traceOf = (program, board = {}) => tracesOf(puzzleWith(board), program)[0].extend();
export const worldAfter = (program, board = {}) => traceOf(program, board).last.world;
export const marksOf = (...program) => itemsOf(worldAfter(program).marks);

/** The strokes of a program, to two decimals. */
export const linesOf = (...program) =>
  resultOf(program).boards[0].lines.map((line) => line.map((number) => Math.round(number * 100) / 100 + 0));
