import type { Puzzle } from '../../core/engine/level.ts';
import { refuse } from '../../core/input/input-error.ts';
import { readEveryLevel } from '../../data/curriculum/read-file.ts';
import { puzzleOf } from '../../games/registry/all.ts';
import { readFile } from './files.ts';
import { texts } from './texts.ts';

export const LEVEL_OPTION = ['--level <id>', 'which level of a collection: its id, or its number from 1'] as const;

/** One level of a file, chosen by its id or its number. */
export const readPuzzle = (path: string, wanted = '1'): Puzzle =>
  readFile(path, (text) => {
    const levels = readEveryLevel(text);
    const level = levels.find(({ id }) => id === wanted) ?? levels[Number(wanted) - 1];
    return puzzleOf(level ?? refuse(texts('noSuchLevel', { wanted, count: levels.length })));
  });
