import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { attemptOf } from '../../../../src/data/progress/records.ts';
import { workFileOf } from '../../../../src/data/progress/work-file.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';

export const puzzle = (row, more = {}) =>
  puzzleOf({ version: 1, id: 'path', game: 'turtle', boards: [row.split(' ')], ...more });

let clock = 0;

export const attempt = (at, answer, more = {}) => ({
  ...attemptOf('monday', at, answer, runPuzzle(at, answer, 10)),
  at: ++clock,
  ...more,
});

export const workFile = (name, attempts, { id = name, course = 'monday', drafts = [] } = {}) => ({
  ...workFileOf({ attempts, drafts, puzzles: [] }, { id, name, picture: 'cat' }, { id: course }),
  at: ++clock,
});
