import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { link } from '../../../../src/core/engine/link.ts';
import { LoopSkipper } from '../../../../src/core/engine/loop-skipper.ts';
import { Machine } from '../../../../src/core/engine/machine.ts';
import { startingWorlds } from '../../../../src/core/engine/run.ts';
import { LIMITS } from '../../../../src/core/input/limits.ts';
import { compile } from '../../../../src/core/language/compile.ts';
import { treeOf } from '../../../../src/core/language/program.ts';
import { gardenPuzzle } from '../../levels.ts';
import { programsFor } from './programs.ts';

const puzzle = gardenPuzzle('>b.. .i.. ...*');
const machineFor = (program) => Machine.start(link(compile(treeOf(program)), puzzle.game), startingWorlds(puzzle)[0]);
const n = { get: 'n' };
const from0 = (...rest) => [{ set: 'n', to: 0 }, ...rest];
const grow = { change: 'n', by: 1 };
const million = (...body) => ({ repeat: LIMITS.count, do: body });
const whilst = (compare, number, ...body) => ({ while: { compare, of: [n, number] }, do: body });

/** Deep recursion links more frames than `toEqual` can descend, so they are compared as a list. */
function stateOf(machine) {
  const state = machine.snapshot();
  const threads = state.threads.map(({ frame, ...thread }) => {
    const frames = [];
    for (; frame; frame = frame.below) frames.push({ ...frame, below: null });
    return { ...thread, frames };
  });
  return { ...state, threads };
}

/** Where a run with skipping stands after each of `stretches`, and how many of its steps were really run. */
function skipping(program, stretches) {
  const machine = machineFor(program);
  const spy = vi.spyOn(machine, 'run');
  const skipper = new LoopSkipper(machine, 0);
  const states = stretches.map((steps) => [skipper.run(steps), stateOf(machine)]);
  return { states, stepsRun: spy.mock.results.reduce((sum, { value }) => sum + value, 0) };
}

function plainly(program, stretches) {
  const machine = machineFor(program);
  return stretches.map((steps) => [machine.run(steps), stateOf(machine)]);
}

it('leaves any program just where running every step leaves it', () => {
  const stretches = fc.array(fc.integer({ min: 1, max: 6000 }), { minLength: 2, maxLength: 4 });
  const agrees = (program, steps) => void expect(skipping(program, steps).states).toEqual(plainly(program, steps));
  fc.assert(fc.property(programsFor(puzzle.game, 2000), stretches, agrees), { seed: 1, numRuns: 300 });
});

it.each([
  ['ends when a counter reaches a number', from0(whilst('!=', 70_001, grow, 'left'), 'left')],
  ['ends when a number is no longer true', [{ set: 'n', to: -70_001 }, { while: n, do: [grow] }, 'left']],
  ['adds halves', from0(million({ change: 'n', by: 0.5 })), false],
  ['passes the largest number', from0(million({ change: 'n', by: 9973 }))],
  ['passes it only in the middle of a round', from0(million({ change: 'n', by: 9e8 }, { change: 'n', by: 997 - 9e8 }))],
  [
    'divides by a counter that reaches zero',
    from0(million(grow, { set: 'm', to: { math: '/', of: [0, { math: '-', of: [n, 9000] }] } })),
    false,
  ],
  [
    'acts once, at one count',
    from0({ repeat: 90_000, do: [grow, { if: { compare: '=', of: [n, 54_321] }, do: ['right'] }] }),
  ],
  ['is a part of a longer circle', [{ until: 'onGem', do: from0(whilst('<', 30_000, grow, 'left')) }]],
  [
    'comes before a circle',
    [
      { define: 'f', do: ['left'] },
      { repeat: 70_001, do: [{ call: 'f' }] },
      { until: 'onGem', do: ['left'] },
    ],
  ],
])('finds the very step at which a loop %s', (_, program, canSkip = true) => {
  const { states, stepsRun } = skipping(program, [Infinity]);
  expect(states).toEqual(plainly(program, [Infinity]));
  expect(stepsRun < states[0][0] / 2).toBe(canSkip);
});

it.each([
  ['a counter that grows for ever', from0({ while: { not: 'onGem' }, do: [grow] })],
  ['a counter that is compared', from0(whilst('>=', 0, grow, 'left'))],
  ['a counter that is divided', from0(whilst('>=', 0, grow, { set: 'm', to: { math: '%', of: [n, 7] } }))],
  ['three loops of a million', [million(million(million('left')))]],
  ['a short loop in long ones', [million(million({ repeat: 5, do: ['left'] }, 'right'))]],
  ['a loop that grows with each round', from0(million(grow, { repeat: n, do: ['left'] }))],
])('reaches the limit of commands in a tenth of the steps with %s', (_, program) => {
  const { states, stepsRun } = skipping(program, [Infinity]);
  const [[steps, { ending, commands }]] = states;
  expect([ending.reason, commands > LIMITS.commands, commands < LIMITS.commands + 4]).toEqual(['too-long', true, true]);
  expect(stepsRun).toBeLessThan(steps / 10);
});
