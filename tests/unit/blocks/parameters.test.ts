import { expect, it } from 'vitest';
import { stacksOf } from '../../../blocks/from-program.ts';
import { withCallsMatched, withNameAdded, withNameRemoved, withSizeChanged } from '../../../blocks/parameters.ts';
import { readStacks } from '../../../blocks/to-program.ts';
import { setupOffering } from './setup.ts';

const setup = setupOffering();
const programOf = (stacks) => readStacks(withCallsMatched(stacks, setup) ?? stacks, setup.vocabulary).program;

/** The function's hat has the key `hat`. */
function stacksFor(program) {
  const [main, { pieces }] = stacksOf(program, [], setup.vocabulary);
  return [main, { pieces: pieces.with(0, { ...pieces[0], key: 'hat' }) }];
}

const calling = (params, args) => [
  { call: 'f', with: args },
  { set: 'size', to: { call: 'f', with: args } },
  { define: 'f', params, do: [] },
];

it('gives every call a place for a new parameter, whose name hides no variable', () =>
  expect(programOf(withNameAdded(stacksFor(calling(['a'], [1])), 'hat', 'params', 'size'))).toEqual(
    calling(['a', 'size 2'], [1, 50]),
  ));

it('takes a removed parameter’s argument out of every call, and no other', () =>
  expect(programOf(withNameRemoved(stacksFor(calling(['a', 'b', 'c'], [1, 2, 3])), 'hat', 'b'))).toEqual(
    calling(['a', 'c'], [1, 3]),
  ));

it('leaves calls alone when a local variable comes or goes', () => {
  const added = withNameAdded(stacksFor(calling(['a'], [1])), 'hat', 'locals', 'part');
  expect([withCallsMatched(added, setup), programOf(added)[2].locals]).toEqual([null, ['part']]);
  expect(programOf(withNameRemoved(added, 'hat', 'part'))).toEqual(calling(['a'], [1]));
});

it('goes on with a colour in a list of colours', () => {
  const red = { colour: 'red' };
  const [main] = stacksOf([{ set: 'a', to: { op: 'list', of: [red] } }], [], setup.vocabulary);
  main.pieces[1].sockets.to.key = 'list';
  const itemsAfter = (by) => programOf(withSizeChanged([main], 'list', by, setup))[0].to.of;
  expect([itemsAfter(1), itemsAfter(-1)]).toEqual([[red, red], []]);
});
