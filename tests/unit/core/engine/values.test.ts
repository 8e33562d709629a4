import { describe, expect, it } from 'vitest';
import { explain } from '../../../../src/core/engine/explain.ts';
import { readLevel } from '../../../../src/core/engine/level.ts';
import { runPuzzle, tracesOf } from '../../../../src/core/engine/run.ts';
import { starsFor } from '../../../../src/core/engine/stars.ts';
import { consoleOf, questionOf } from '../../../../src/core/engine/watch.ts';
import { LIMITS } from '../../../../src/core/input/limits.ts';
import { readProgram } from '../../../../src/core/language/read-program.ts';
import { LIBRARY_ERRORS, NUMBER_ERRORS } from '../../../../src/core/language/value.ts';
import { hint, run } from '../../../../src/engine.ts';
import { garden, gardenPuzzle } from '../../levels.ts';
import { command, get, op, print, text } from './value-programs.ts';

const level = garden('>*', { blocks: 'all' });
const puzzle = gardenPuzzle('>*', { blocks: 'all' });
const printed = (...program) => run(level, program).boards[0].output;
const endOf = (program, setup) => tracesOf(puzzle, program, setup)[0].extend().last;
const math = (math, ...of) => ({ math, of });
const forEver = (...body) => ({ while: true, do: body });
const [a, n] = [get('a'), get('n')];

describe('values', () => {
  it.each([
    [math('/', 7, 2), '3'],
    [op('divide', 7, 2), '3.5'],
    [op('divide', 6, 2), '3.0'],
    [math('/', 7.5, 2), '3.0'],
    [math('+', 0.1, 0.2), '0.30000000000000004'],
    [op('round', 2.5), '2'],
    [op('cos', 90), '0.0'],
    [op('length', text('🐢だ')), '2'],
    [op('toNumber', text('－１２．５')), '-12.5'],
    [{ is: 'pathAhead' }, 'True'],
    [op('list', text('a'), op('list'), false), "['a', [], False]"],
  ])('prints %j as %s', (value, line) => expect(printed(print(value))).toEqual([line]));

  it('shares a list between the variables that hold it', () =>
    expect(
      printed({ set: 'a', to: op('list') }, { set: 'b', to: a }, command('append', get('b'), 1), print(a)),
    ).toEqual(['[1]']));

  it('repeats as often as an exact division says', () =>
    expect(printed({ repeat: op('divide', 4, 2), do: [print(1)] })).toEqual(['1', '1']));

  it('counts in tenths up to and including the last number', () =>
    expect(printed({ count: 'n', from: 0, to: 0.3, by: 0.1, do: [print(n)] })).toHaveLength(4));
});

describe('functions', () => {
  const factorial = {
    define: 'f',
    params: ['n'],
    do: [
      { if: { compare: '<', of: [n, 2] }, do: [{ return: 1 }] },
      { return: math('*', n, { call: 'f', with: [math('-', n, 1)] }) },
    ],
  };
  it('gives each call its own parameters', () =>
    expect(printed({ set: 'n', to: 9 }, factorial, print({ call: 'f', with: [5] }), print(n))).toEqual(['120', '9']));

  it('returns from inside loops', () => {
    const first = { define: 'f', do: [{ repeat: 3, do: [{ forEach: 'n', in: text('xy'), do: [{ return: n }] }] }] };
    expect(printed(first, { repeat: 2, do: [print({ call: 'f' })] })).toEqual(['x', 'x']);
  });

  it('tells recursion that repeats itself from recursion that only never stops', () => {
    const callsWith = (value) => [
      { define: 'f', params: ['n'], do: [{ call: 'f', with: [value] }] },
      { call: 'f', with: [0] },
    ];
    expect([n, math('+', n, 1)].map((value) => run(level, callsWith(value)).reason)).toEqual(['repeats', 'too-deep']);
  });

  it.each([
    [
      'a list',
      [
        { set: 'a', to: op('list') },
        { while: { compare: '<', of: [op('length', a), 50] }, do: [command('append', a, 0)] },
      ],
    ],
    ['chance', [{ while: { compare: '!=', of: [op('random', 1, 200), 7] }, do: [] }]],
    [
      'a local variable',
      [
        { define: 'f', params: ['n'], do: [{ while: n, do: [{ change: 'n', by: -1 }] }] },
        { call: 'f', with: [50] },
      ],
    ],
  ])('does not call a loop endless when only %s changes', (_, program) =>
    expect(run(level, [...program, 'forward']).outcome).toBe('win'),
  );
});

describe('a block that cannot be worked out', () => {
  const grown = (to, by) => [{ set: 'a', to }, forEver(by)];
  it.each([
    ['division-by-zero', [print(op('divide', 1, 0))], 0],
    ['out-of-range', ['left', print(op('power', 9.5, 999))], 1],
    ['undefined-number', [print(op('sqrt', -1))], 0],
    ['undefined-number', [print(op('power', -8, 0.5))], 0],
    ['not-whole', [{ repeat: op('divide', 1, 2), do: [] }], 0],
    ['not-a-number', [print(math('+', text('1'), 1))], 0],
    ['not-a-numeral', [print(op('toNumber', text('ten')))], 0],
    ['not-a-text', [print(op('letter', 12, 0))], 0],
    ['not-a-list', [{ forEach: 'n', in: 3, do: [] }], 0],
    ['no-such-item', [print(op('item', op('list', 1), 1))], 0],
    ['empty-list', [print(op('pick', op('list')))], 0],
    ['no-result', [{ define: 'f', do: ['left'] }, print(math('+', { call: 'f' }, 1))], 2],
    ['no-value', [{ set: 'n', to: 1 }, { define: 'f', locals: ['n'], do: [print(n)] }, { call: 'f' }], 2],
    ['text-too-long', grown(text('x'), { set: 'a', to: op('join', a, a) }), 2],
    [
      'text-too-long',
      [{ set: 'a', to: op('list') }, { repeat: 60, do: [{ set: 'a', to: op('list', a, a) }] }, print(a)],
      3,
    ],
    ['list-too-long', grown(op('list'), command('append', a, 0)), 2],
    ['too-much-data', grown(op('list'), { set: 'a', to: op('list', a, ...Array(99).fill(0)) }), 2],
    ['too-much-output', [forEver(print(1))], 1],
  ])('ends the run on that block as %s', (reason, program, block) => {
    const last = endOf(program);
    expect([last.ending, last.block]).toEqual([{ outcome: 'crash', reason }, block]);
  });

  it('compares two lists that hold themselves without running out of stack', () => {
    const selfish = (name) => [{ set: name, to: op('list') }, command('append', get(name), get(name))];
    expect(endOf([...selfish('a'), ...selfish('b'), print({ compare: '=', of: [a, get('b')] })]).ending.reason).toBe(
      'too-much-data',
    );
  });

  it('counts work on a long text towards the limit of commands', () => {
    const last = endOf(
      [
        { set: 'a', to: text('x'.repeat(LIMITS.textLength)) },
        forEver('left', { change: 'n', by: op('length', a) }),
      ].toSpliced(0, 0, { set: 'n', to: -9e8 }),
    );
    expect([last.ending.reason, last.actions < 1000]).toEqual(['too-long', true]);
  });

  it.each([...NUMBER_ERRORS, ...LIBRARY_ERRORS])('has words for %s in both languages', (reason) => {
    const [en, ja] = ['en', 'ja'].map(explain(puzzle, reason, null));
    expect([en, ja]).toEqual([expect.stringMatching(/^[^{]+[.?]$/), expect.stringMatching(/^[^{]+[。？]$/)]);
  });
});

describe('random numbers', () => {
  const dice = [{ repeat: 60, do: [print(op('random', 1, 6))] }];
  const thrown = (more, setup) =>
    runPuzzle({ ...puzzle, level: { ...level, ...more } }, dice, Infinity, setup).boards[0].output.join('');
  // Stored attempts and shared pictures depend on this sequence.
  it('are the same in every run that is marked', () => expect(thrown({}).slice(0, 12)).toBe('212134443421'));
  it('reach both ends', () => expect([...new Set(thrown({}))].sort().join('')).toBe('123456'));
  it('follow the seed of the run, or else of the level', () => {
    expect(thrown({ seed: 5 })).not.toBe(thrown({}));
    expect(thrown({ seed: 9 }, { seed: 5 })).toBe(thrown({ seed: 5 }));
  });
});

describe('input', () => {
  const greeting = [print(op('join', text('Hi '), op('input', text('Name?')))), 'forward'];
  const scripted = (script) =>
    runPuzzle({ level, game: { ...puzzle.game, script: () => script } }, greeting, Infinity, { answers: ['Typed'] });

  it('stops the run at its question, and goes on once there is an answer', () => {
    expect(questionOf(endOf(greeting))).toBe('Name?');
    const last = endOf(greeting, { answers: ['Kai'] });
    expect([last.ending.outcome, questionOf(last)]).toEqual(['win', null]);
    expect(consoleOf(last).map(({ kind, text }) => `${kind} ${text}`)).toEqual([
      'prompt Name?',
      'answer Kai',
      'output Hi Kai',
    ]);
  });

  it.each([
    [{ input: ['Mio'], output: ['Hi Mio'] }, 'on-gem'],
    [{ input: ['Mio'], output: ['Hi Mio', 'Bye'] }, 'wrong-output'],
    [{ input: [] }, 'no-input'],
  ])('follows the board that scripts %j', (script, reason) => expect(scripted(script).reason).toBe(reason));
});

describe("an action's parameters", () => {
  const range = { least: -10, most: 10 };
  const parameters = [
    range,
    { kind: 'decimal', ...range },
    { kind: 'text' },
    { kind: 'colour' },
    { kind: 'choice', choices: { star: {} } },
  ];
  const game = {
    ...puzzle.game,
    actions: { mark: { parameters, press: ['mark'] } },
    inPlace: undefined,
    rows: undefined,
    start: () => [],
    step: (_, input, args) => ({ world: [...input, ...args], events: [] }),
    outcome: () => null,
    conclude: () => ({ outcome: 'win', reason: 'marked' }),
    report: (world) => ({ lines: world }),
  };
  const GOOD = [op('divide', 4, 2), -1.5, op('list', 1), 'White', 'star'];
  const marked = (given) => runPuzzle({ level, game }, readProgram([{ action: 'mark', with: given }], game));

  it('reach the game as plain numbers and texts', () =>
    expect(marked(GOOD).boards[0].lines).toEqual(['mark', 2, -1.5, '[1]', '#ffffff', 'star']));
  it.each([
    [0, op('divide', 1, 2), 'not-whole'],
    [1, 10.5, 'out-of-range'],
    [3, text('reddish'), 'not-a-colour'],
    [4, op('join', text('to'), text('String')), 'not-a-choice'],
  ])('stop the run if number %i is %j', (index, value, reason) =>
    expect(marked(GOOD.with(index, value)).reason).toBe(reason),
  );
});

describe('what a level offers', () => {
  it.each([
    [['print'], [print(1)]],
    [['divide'], [{ set: 'n', to: op('divide', 1, 2) }]],
    [['boolean'], [{ set: 'n', to: true }]],
    [['params'], [{ define: 'f', params: ['n'], do: [] }]],
    [['locals'], [{ define: 'f', locals: ['n'], do: [] }]],
    [
      ['return'],
      [
        { define: 'f', do: [] },
        { set: 'n', to: { call: 'f' } },
      ],
    ],
    [['forEach'], [{ forEach: 'n', in: text('a'), do: [] }]],
  ])('has %s only if it names it', (names, program) => {
    const old = garden('>*');
    expect(run(old, program).reason).toBe('block-not-offered');
    expect(run({ ...old, blocks: [...old.blocks, ...names] }, program).outcome).toBe('miss');
  });

  it('takes a comment anywhere, for no block and no step', () => {
    const program = [{ comment: 'One step.' }, 'forward', { comment: 'Done.' }];
    const tight = garden('>*', { blocks: ['forward'], maxBlocks: 1 });
    expect(run(tight, program)).toMatchObject({ outcome: 'win', blocks: 1 });
    expect(tracesOf(puzzle, program)[0].extend().lastIndex).toBe(1);
  });

  it('hints on a program that uses the whole language', () => {
    const far = garden('>.*', { blocks: 'all' });
    const program = [
      { comment: 'Go.' },
      { define: 'f', params: ['n'], do: ['forward', { return: n }] },
      print({ call: 'f', with: [0.5] }),
    ];
    expect(run(far, hint(far, program).program).outcome).toBe('win');
  });

  it('gives a project no stars, and asks it for no starter', () =>
    expect(starsFor(readLevel({ ...level, kind: 'project' }, puzzle.game), run(level, ['forward']))).toBe(0));
});

it.each([
  [[{ return: 1 }], 'block 1: "return" is outside any function'],
  [
    [
      { define: 'f', do: [] },
      { repeat: 1, do: [{ return: null }] },
    ],
    'block 3: "return" is outside any function',
  ],
  [
    [
      { call: 'f', with: [1] },
      { define: 'f', do: [] },
    ],
    'block 1: "f" takes 0 values',
  ],
  [[{ define: 'f', params: ['n'], locals: ['n'], do: [] }], 'two parameters or local variables called "n"'],
  [[{ define: 'f', params: 'n', do: [] }], '"params" needs a list of names'],
  [[print(op('constructor'))], '"constructor" is not a word that works here'],
  [[print(op('sqrt', 1, 2))], '"sqrt" takes one value'],
  [[print({ colour: 'reddish' })], '"reddish" is not a colour'],
  [[print(text(5))], '5 is not a text'],
  [[print(NaN)], 'NaN is not a number'],
  [[{ if: text('a'), do: [] }], 'is not a condition'],
])('refuses %j', (program, message) => expect(() => run(level, program)).toThrow(message));
