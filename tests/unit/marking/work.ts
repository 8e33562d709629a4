import { runPuzzle } from '../../../src/engine/run.ts';
import { puzzleOf } from '../../../src/games/all.ts';
import { attemptOf } from '../../../src/progress/records.ts';
import { workFileOf } from '../../../src/progress/work-file.ts';

export const puzzle = (row, more = {}) =>
  puzzleOf({ version: 1, id: 'path', game: 'turtle', boards: [row.split(' ')], ...more });

let clock = 0;

export const attempt = (at, answer, more = {}) => ({
  ...attemptOf('monday', at, answer, runPuzzle(at, answer, 10)),
  at: ++clock,
  ...more,
});

export const workFile = (name, attempts, { id = name, course = 'monday' } = {}) => ({
  ...workFileOf({ attempts, drafts: [], puzzles: [] }, { id, name, picture: 'cat' }, { id: course }),
  at: ++clock,
});
