import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runTree, tracesOf } from '../../../../src/core/engine/run.ts';
import { EMPTY_VECTOR, Vector } from '../../../../src/core/engine/runtime/vector.ts';
import { outputOf, watchOf } from '../../../../src/core/engine/watch.ts';
import { treeOf } from '../../../../src/core/language/program.ts';
import { gardenPuzzle } from '../../levels.ts';
import { ANSWERS, command, get, op, print, valuePrograms } from './value-programs.ts';

const puzzle = gardenPuzzle('>*', { blocks: 'all' });
const SETUP = { seed: 3, answers: ANSWERS };
const traceOf = (program) => tracesOf(puzzle, program, SETUP)[0];
const seen = (moment) =>
  JSON.stringify([watchOf(moment, 8), outputOf(moment, 3), moment.block, moment.ending, moment.runtime.seed]);

it('shows the same at each moment going backwards as it did going forwards', () => {
  const agrees = (program) => {
    const trace = traceOf(program);
    const forwards = [seen(trace.last)];
    while (trace.lastIndex < 100 && !trace.last.ending) forwards.push(seen(trace.extend(1).last));
    for (let index = trace.lastIndex; index >= 0; index--) expect(seen(trace.at(index))).toBe(forwards[index]);
    const [{ last }] = runTree(puzzle, treeOf(program), 100, SETUP);
    expect(seen(last)).toBe(forwards.at(-1));
  };
  fc.assert(fc.property(valuePrograms({ isRandom: true }), agrees), { seed: 1, numRuns: 100 });
});

it('shows each call with its own variables while a run is paused inside one', () => {
  const inner = { call: 'f', with: [{ math: '+', of: [get('n'), 1] }] };
  const body = [
    { set: 'twice', to: op('list', get('n'), get('n')) },
    { change: 'n', by: 10 },
    { repeat: 1, do: [inner] },
  ];
  const trace = traceOf([
    { set: 'n', to: 0.5 },
    { define: 'f', params: ['n'], locals: ['twice'], do: body },
    { call: 'f', with: [1] },
  ]);
  const lines = ({ globals, calls, hiddenCalls }) => [
    hiddenCalls,
    ...[{ name: '', args: [], locals: globals }, ...calls].map(
      ({ name, args, locals }) =>
        `${name}(${args.map(({ text }) => text)}) ${locals.map(({ name, value }) => `${name}=${value.text}`).join(' ')}`,
    ),
  ];
  trace.extend(100);
  expect(lines(watchOf(trace.at(6)))).toEqual([false, '() n=0.5', 'f(1) n=11 twice=[1, 1]', 'f(12) n=12']);
  expect(lines(watchOf(trace.at(6), 1))).toEqual([true, '() n=0.5', 'f(12) n=12']);
});

it('frees the lists that nothing holds, and no other', () => {
  const litter = { repeat: 3000, do: [{ set: 'junk', to: op('list', 1, 2, 3) }] };
  const own = (name) => op('list', op('list', { text: name }));
  const trace = traceOf([
    { set: 'a', to: own('global') },
    { define: 'g', do: [litter, { return: 0 }] },
    {
      define: 'f',
      params: ['p'],
      locals: ['l'],
      do: [
        { set: 'l', to: own('local') },
        {
          forEach: 'x',
          in: op('list', 0, own('item')),
          do: [print(op('list', own('operand'), { call: 'g' }, get('x')))],
        },
        print(op('list', get('a'), get('p'), get('l'))),
      ],
    },
    { call: 'f', with: [own('argument')] },
  ]).extend();
  expect(outputOf(trace.last)).toEqual([
    "[[['operand']], 0, 0]",
    "[[['operand']], 0, [['item']]]",
    "[[['global']], [['argument']], [['local']]]",
  ]);
  expect(trace.last.runtime.heap.lists.length).toBeLessThan(1500);
  expect(outputOf(trace.at(trace.lastIndex - 1))).toEqual(outputOf(trace.last).slice(0, 2));
});

it('shares all of a long list but the part that changed between two moments', () => {
  const a = get('a');
  const trace = traceOf([
    { set: 'a', to: op('list') },
    { repeat: 1000, do: [command('append', a, 0)] },
    command('setItem', a, 500, 1),
    'left',
  ]).extend();
  const [before, after] = [2, 1].map((back) => trace.at(trace.lastIndex - back).runtime.heap.lists.chunks[0][0].chunks);
  expect(after.filter((chunk, index) => chunk !== before[index])).toHaveLength(1);
});

it('keeps every snapshot of a vector as it was, whatever is done afterwards', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('set', 'insert', 'remove', 'snapshot'), fc.nat()), {
    minLength: 30,
    maxLength: 60,
  });
  const agrees = (length, edits) => {
    const [vector, array, kept] = [new Vector(EMPTY_VECTOR), [], []];
    while (array.length < length) vector.push(array.push(array.length) - 1);
    for (const [edit, number] of [...edits, ['snapshot']]) {
      const at = number % array.length;
      if (edit === 'snapshot') kept.push([vector.snapshot(), [...array]]);
      else {
        vector[edit](at, number);
        array.splice(at, edit === 'insert' ? 0 : 1, ...(edit === 'remove' ? [] : [number]));
      }
    }
    for (const [{ length, chunks }, items] of kept)
      expect([length, ...chunks.flat()].join()).toBe([items.length, ...items].join());
  };
  fc.assert(fc.property(fc.constantFrom(126, 128, 129, 256), edits, agrees), { seed: 1, numRuns: 100 });
});
