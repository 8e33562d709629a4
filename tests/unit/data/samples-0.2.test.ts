// Files that the site saved when projects and the pen were new. Every later release must pass these as they stand.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runPuzzle } from '../../../src/core/engine/run.ts';
import { hashOf } from '../../../src/data/progress/records.ts';
import { readWorkFile } from '../../../src/data/progress/work-file.ts';
import { readProjectFile } from '../../../src/data/projects/project-file.ts';
import { puzzleOf } from '../../../src/games/registry/all.ts';

const json = (name) => JSON.parse(readFileSync(`tests/samples/0.2/${name}.json`, 'utf8'));

it('opens a project, whose seed and typed answer give the same drawing', () => {
  const { level, program, seed, inputs } = readProjectFile(json('project'));
  const { outcome, boards } = runPuzzle(puzzleOf(level), program, Infinity, { seed, answers: inputs });
  expect([outcome, inputs]).toEqual(['win', ['Ann']]);
  expect([boards[0].lines.length, boards[0].lines.at(-2)]).toMatchInlineSnapshot(`
    [
      261,
      [
        -19.618727091881,
        22.526937464483566,
        -11.688904049737346,
        9.626575467888214,
      ],
    ]
  `);
});

it('reads a work file with a project whole', () => expect(readWorkFile(json('work'))).toMatchObject(json('work')));

it('knows the pen levels of its attempts by the same hash, and marks them the same', () => {
  const { attempts, puzzles } = readWorkFile(json('work'));
  const marks = attempts.map(({ puzzle: hash, answer }) => {
    const puzzle = puzzleOf(puzzles.find((one) => one.hash === hash).level);
    return [hashOf(puzzle) === hash, runPuzzle(puzzle, answer).outcome];
  });
  expect(marks).toEqual([
    [true, 'miss'],
    [true, 'win'],
  ]);
});
