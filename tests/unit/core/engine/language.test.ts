import { describe, expect, it } from 'vitest';
import { tracesOf } from '../../../../src/core/engine/run.ts';
import { starsFor } from '../../../../src/core/engine/stars.ts';
import { LIMITS } from '../../../../src/core/input/limits.ts';
import { run } from '../../../../src/engine.ts';
import { garden, gardenPuzzle } from '../../levels.ts';

const LAWN = '>..........*';
const withCompare = { conditions: ['compare', 'not', 'and', 'or', 'pathAhead'] };
const walked = (program) => run(garden(LAWN, withCompare), program).boards[0].rows[0].indexOf('>');
const endOf = (program, board = LAWN) => tracesOf(gardenPuzzle(board), program)[0].extend().last;
const valueOf = (expression) => endOf([{ set: 'n', to: expression }]).variables.n;
const forwardBy = (count) => ({ repeat: count, do: ['forward'] });

describe('loops and choices', () => {
  it('repeats inside a repeat', () => expect(walked([{ repeat: 2, do: [forwardBy(3)] }])).toBe(6));
  it('skips a repeat of 0', () => expect(walked([forwardBy(0), 'forward'])).toBe(1));
  it('tests before each round', () => expect(walked([forwardBy(11), { until: 'onGem', do: ['left'] }])).toBe(11));
  it('goes on while there is a path', () => expect(walked([{ while: 'pathAhead', do: ['forward'] }])).toBe(11));
  it.each([
    [{ not: 'pathAhead' }, 2],
    [{ and: ['pathAhead', { not: 'pathAhead' }] }, 2],
    [{ or: [{ not: 'pathAhead' }, 'pathAhead'] }, 1],
    [{ compare: '<=', of: [2, 2] }, 1],
  ])('chooses on %j', (condition, steps) =>
    expect(walked([{ if: condition, do: ['forward'], else: ['jump'] }])).toBe(steps),
  );
});

describe('functions', () => {
  it('may be defined after their call', () =>
    expect(walked([{ call: 'go' }, { define: 'go', do: ['jump'] }, { call: 'go' }])).toBe(4));
  it('recurse, and come back', () => {
    const there = { define: 'go', do: [{ if: 'pathAhead', do: ['forward', { call: 'go' }, 'left'] }] };
    expect(run(garden('>..*'), [there, { call: 'go' }]).boards[0]).toEqual({
      outcome: 'win',
      actions: 6,
      rows: ['...v'],
    });
  });
});

describe('numbers', () => {
  it.each([
    ['+', 9],
    ['-', 5],
    ['*', 14],
    ['/', 3],
    ['%', 1],
  ])('works out 7 %s 2', (math, value) => expect(valueOf({ math, of: [7, 2] })).toBe(value));
  it('counts up in steps', () =>
    expect(walked([{ count: 'i', from: 1, to: 6, by: 2, do: [forwardBy({ get: 'i' })] }])).toBe(9));
  it('counts down', () => expect(endOf([{ count: 'i', from: 5, to: 2, by: 1, do: [] }]).variables).toEqual({ i: 2 }));
  it('takes any name for a variable', () =>
    expect(walked([{ set: '__proto__', to: 2 }, { change: '__proto__', by: 1 }, forwardBy({ get: '__proto__' })])).toBe(
      3,
    ));
  it.each([
    ['division-by-zero', { set: 'n', to: { math: '/', of: [1, 0] } }],
    ['no-value', { change: 'constructor', by: 1 }],
    ['out-of-range', { set: 'n', to: { math: '*', of: [LIMITS.number, 2] } }],
    ['out-of-range', forwardBy({ math: '-', of: [0, 1] })],
    ['zero-step', { count: 'i', from: 1, to: 2, by: 0, do: [] }],
  ])('stops on the block for %s', (reason, statement) =>
    expect(endOf(['forward', statement])).toMatchObject({ block: 1, ending: { outcome: 'crash', reason } }),
  );
});

describe('a run that cannot end', () => {
  const square = { until: 'onGem', do: [forwardBy(1), 'right'] };
  it.each([
    ['an empty loop', [{ until: 'onGem', do: [] }], 0],
    ['a walk round a square', ['laser', square], 1],
    ['a function that calls itself', [{ define: 'f', do: ['left', { call: 'f' }, 'right'] }, { call: 'f' }], 2],
    [
      'an outer loop round one that ends',
      [{ until: 'onGem', do: [{ while: 'pathAhead', do: ['forward'] }, 'right'] }],
      0,
    ],
    ['a loop inside a repeat', [{ repeat: 5, do: [square] }], 1],
  ])('is caught soon in %s, and the loop is named', (_, program, block) => {
    const end = endOf(program, '>.# ..# ##*');
    expect(end).toMatchObject({ block, ending: { outcome: 'endless', reason: 'repeats' } });
    expect(end.actions).toBeLessThan(30);
  });

  it('is not confused with a function that is called twice in the same place', () => {
    const idle = { define: 'f', do: ['laser'] };
    expect(run(garden('>*'), [idle, { repeat: 50, do: [{ call: 'f' }] }, 'forward']).outcome).toBe('win');
  });

  it('includes three nested loops at the largest count', () => {
    const nest = (body) => [{ repeat: LIMITS.count, do: body }];
    expect(endOf(['left', ...nest(nest(nest([])))])).toMatchObject({ block: 1, ending: { reason: 'too-long' } });
  });

  it('includes recursion past the depth limit', () => {
    const deeper = { define: 'f', do: [{ change: 'n', by: 1 }, { call: 'f' }] };
    expect(endOf([deeper, { set: 'n', to: 0 }, { call: 'f' }]).ending.reason).toBe('too-deep');
  });
});

describe('what a level offers', () => {
  const reasonFor = (more, program) => run(garden('>*', more), program).reason;
  it('counts each statement once', () =>
    expect(
      run(garden('>*'), [
        { define: 'f', do: ['left'] },
        { if: { not: 'onGem' }, do: [{ call: 'f' }] },
      ]).blocks,
    ).toBe(4));
  it('needs ifElse for an else', () =>
    expect(reasonFor({ blocks: ['if'] }, [{ if: 'onGem', do: [], else: [] }])).toBe('block-not-offered'));
  it('has "not" only where a list of conditions names it', () =>
    expect(reasonFor({ conditions: ['onGem'] }, [{ if: { not: 'onGem' }, do: [] }])).toBe('condition-not-offered'));
  it('gives until the goal alone, listed or not', () => {
    expect(reasonFor({ conditions: ['wallAhead'] }, [{ until: 'onGem', do: ['forward'] }])).toBe('on-gem');
    expect(reasonFor({ conditions: ['wallAhead'] }, [{ until: 'wallAhead', do: [] }])).toBe('condition-not-offered');
  });
  it('rejects one block too many, and runs no board', () =>
    expect(run(garden('>*', { maxBlocks: 1 }), ['forward', 'left'])).toEqual({
      outcome: 'rejected',
      reason: 'too-many-blocks',
      blocks: 2,
      boards: [],
    }));
  it('takes a recording only where it is played by hand', () => {
    expect(reasonFor({}, { presses: 'forward' })).toBe('not-by-hand');
    expect(reasonFor({ byHand: true }, { presses: 'left*4 forward' })).toBe('on-gem');
  });
});

it('runs every board, and reports the first that is not won', () => {
  const { outcome, boards } = run(garden(['>*', '>.*', '>#*']), ['forward']);
  expect([outcome, ...boards.map((board) => board.outcome)]).toEqual(['miss', 'win', 'miss', 'crash']);
});

it('runs a program of 200,000 statements', () =>
  expect(run(garden('>*'), [...Array(200_000).fill('left'), 'forward']).outcome).toBe('win'));

describe('a prediction', () => {
  const level = garden('>.*', { kind: 'predict', starter: ['jump'] });
  const starsOf = (answer) => starsFor(level, run(level, answer));
  it('wins if it names the square where the starter stops', () =>
    expect([2, 1].map((x) => run(level, { square: { x, y: 0 } }).reason)).toEqual(['predicted', 'mispredicted']));
  it('is the only answer that earns stars there', () =>
    expect([starsOf({ square: { x: 2, y: 0 } }), starsOf(level.starter)]).toEqual([3, 0]));
  it('counts nowhere else', () => expect(run(garden('>*'), { square: { x: 0, y: 0 } }).outcome).toBe('rejected'));
});
