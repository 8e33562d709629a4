import { expect, it } from 'vitest';
import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { loadPuzzle } from '../../../../src/games/registry/load-puzzle.ts';
import { garden } from '../../levels.ts';

const program = [{ repeat: { op: 'abs', of: [-1] }, do: ['forward'] }];

it('loads no built-in blocks for a level that offers none, and runs none there', async () => {
  const puzzle = await loadPuzzle(garden('>*'));
  expect([puzzle.game.library, runPuzzle(puzzle, program).outcome]).toEqual([undefined, 'rejected']);
});

it.each([
  [{ blocks: 'all' }, program],
  [{ blocks: ['forward', 'repeat', 'abs'] }, program],
  [{ kind: 'predict', starter: program }, { square: { x: 1, y: 0 } }],
])('loads them for %j', async (fields, answer) =>
  expect(runPuzzle(await loadPuzzle(garden('>*', fields)), answer).outcome).toBe('win'),
);
