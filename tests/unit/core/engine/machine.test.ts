import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { runPuzzle, runTree, tracesOf } from '../../../../src/core/engine/run.ts';
import { LIMITS } from '../../../../src/core/input/limits.ts';
import { treeOf } from '../../../../src/core/language/program.ts';
import { run } from '../../../../src/engine.ts';
import { garden, gardenPuzzle } from '../../levels.ts';
import { programsFor } from './programs.ts';

const puzzle = gardenPuzzle('>b.. .i~. .#.*');

it('comes to the same end whether or not anyone looks at each moment', () => {
  const agrees = (program) => {
    const [trace] = tracesOf(puzzle, program);
    while (trace.lastIndex < 200 && !trace.last.ending) trace.extend(1);
    const [{ last, steps }] = runTree(puzzle, treeOf(program), 200);
    expect([steps, last]).toEqual([trace.lastIndex, { ...trace.last, events: [] }]);
  };
  fc.assert(fc.property(programsFor(puzzle.game, 40), agrees), { seed: 1, numRuns: 200 });
});

it('never changes a moment that it has handed over', () => {
  const [trace] = tracesOf(puzzle, [{ count: 'i', from: 1, to: 300, by: 1, do: [{ repeat: 3, do: ['left'] }] }]);
  const moment = trace.extend(50).last;
  const copy = structuredClone(moment);
  trace.extend().at(51);
  expect(moment).toEqual(copy);
});

it('makes no world or event for a run that nobody watches', () => {
  const step = vi.fn(puzzle.game.step);
  const { boards } = runPuzzle({ ...puzzle, game: { ...puzzle.game, step } }, [{ repeat: 99, do: ['left'] }]);
  expect([boards[0].actions, step.mock.calls.length]).toEqual([99, 0]);
});

it('gives the last moment its events when the run ends between two checkpoints', () => {
  const [trace] = tracesOf(gardenPuzzle('>.#*'), ['forward', 'forward']);
  expect(trace.extend().last.events).toMatchObject([{ type: 'crashed', into: 'wall' }]);
});

it('keeps variables in the order in which they got a value', () => {
  const program = [{ define: 'f', do: [{ set: 'late', to: 1 }] }, { set: 'early', to: 2 }, { call: 'f' }];
  expect(Object.keys(tracesOf(puzzle, program)[0].extend().last.variables)).toEqual(['early', 'late']);
});

// A stored attempt is marked by running it again, so where the limit falls must stay as it is.
it.each([
  ['a sum', { set: 'm', to: { math: '+', of: [1, 1] } }, 2],
  ['a comparison', { if: { compare: '<', of: [1, 2] }, do: [] }, 1],
  ['a not', { if: { not: 'onGem' }, do: [] }, 2],
  ['an and that stops at its second part', { if: { and: ['pathAhead', 'onGem', 'onGem'] }, do: [] }, 3],
  ['a repeat of two rounds', { repeat: 2, do: [] }, 3],
])('counts %s as so many commands towards the limit', (_, statement, commands) => {
  const level = garden('>.*', { conditions: ['onGem', 'pathAhead', 'compare', 'not', 'and'] });
  const round = [{ change: 'n', by: 1 }, 'laser', statement];
  const { reason, boards } = run(level, [
    { set: 'n', to: 0 },
    { until: 'onGem', do: round },
  ]);
  // The test of the loop, the change with its sum and the laser are four more.
  expect(reason).toBe('too-long');
  expect(Math.abs(boards[0].actions - LIMITS.commands / (commands + 4))).toBeLessThanOrEqual(1);
});
