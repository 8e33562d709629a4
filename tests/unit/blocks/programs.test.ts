import fc from 'fast-check';
import { expect, it } from 'vitest';
import { draftOf, readDraft } from '../../../blocks/draft.ts';
import { stacksOf } from '../../../blocks/from-program.ts';
import { holdsMore } from '../../../blocks/load-extension.ts';
import { readStacks } from '../../../blocks/to-program.ts';
import { readProgram } from '../../../src/core/language/read-program.ts';
import { COMMANDS, OPS } from '../../../src/core/language/signatures.ts';
import { setupOffering } from './setup.ts';

const setup = setupOffering();
const { vocabulary } = setup;
const record = (model) => fc.record(model, { noNullPrototype: true });
const name = fc.constantFrom('a', 'n', '{0}', 'おおきさ');

const { body, value } = fc.letrec((tie) => {
  const argumentsOf = ({ takes, rest }) =>
    fc.array(tie('value'), { minLength: takes.length, maxLength: takes.length + (rest ? 2 : 0) });
  const each = (table, make) => fc.oneof(...Object.entries(table).map(([key, entry]) => make(fc.constant(key), entry)));
  const pair = fc.tuple(tie('value'), tie('value'));
  const call = record({ call: fc.constant('f'), with: pair });
  const compare = record({ compare: fc.constant('<='), of: pair });
  return {
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, -51.43, 1e-7, true, false, 'x', { is: 'atEdge' }, { colour: 'red' }, { colour: '#ff8800' }),
      record({ text: fc.oneof(fc.string(), fc.constantFrom('5', 'star', ' ')) }),
      record({ get: name }),
      record({ math: fc.constantFrom('/', '%'), of: pair }),
      each(OPS, (op, signature) => record({ op, of: argumentsOf(signature) })),
      compare,
      call,
    ),
    body: fc.array(tie('statement'), { maxLength: 3 }),
    statement: fc.oneof(
      { maxDepth: 2 },
      record({ comment: fc.string() }),
      record({ action: fc.constantFrom('forward', 'stamp', 'colour', 'write'), with: fc.tuple(tie('value')) }),
      each(COMMANDS, (command, signature) => record({ command, with: argumentsOf(signature) })),
      record({ forEach: name, in: tie('value'), do: tie('body') }),
      record({ if: fc.oneof(fc.boolean(), record({ get: name }), call, compare), do: tie('body') }),
      record({ set: name, to: tie('value'), id: fc.constant('id') }),
      call,
    ),
  };
});

const programs = fc
  .tuple(body, body, fc.option(value))
  .map(([main, inside, result]) => [
    ...main,
    { define: 'f', params: ['{0}', 'n'], locals: ['a'], do: [...inside, { return: result }] },
  ]);

const throughDraft = (stacks) => readDraft(JSON.parse(JSON.stringify(draftOf(stacks))), setup);

it('gives back every program as it was, from its blocks and from their draft', () =>
  fc.assert(
    fc.property(programs, (program) => {
      const stacks = stacksOf(program, [], vocabulary);
      expect(readStacks(stacks, vocabulary).program).toEqual(program);
      expect(readStacks(throughDraft(stacks), vocabulary).program).toEqual(program);
    }),
    { seed: 1, numRuns: 100 },
  ));

it('points at a "give back" that is in no function', () => {
  const { unfinished } = readStacks(stacksOf(['penUp', { return: 1 }], [], vocabulary), vocabulary);
  expect([unfinished.block, unfinished.why('en')]).toEqual([1, 'This block ends a function, so put it under one.']);
});

it('runs an empty text and an empty comment', () => {
  const program = readProgram([{ comment: '' }, { action: 'write', with: [{ text: '' }] }], vocabulary);
  expect(readStacks(stacksOf(program, [], vocabulary), vocabulary).unfinished).toBe(null);
});

it('refuses a draft whose list claims a billion places', () => {
  const pieces = [{ type: 'op', traits: { name: 'list', size: 1e9 } }];
  expect(() => throughDraft([{ pieces }])).toThrow('damaged');
});

it.each([
  [[{ define: 'f', do: [{ set: 'n', to: { math: '/', of: [1, 2] } }] }, { call: 'f' }], false],
  [[{ define: 'f', params: ['n'], do: [] }], true],
  [[{ comment: 'why' }], true],
])('knows whether %j needs the extension', (program, needsIt) =>
  expect(holdsMore(stacksOf(program, [], vocabulary))).toBe(needsIt),
);
