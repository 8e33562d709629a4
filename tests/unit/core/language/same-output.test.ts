import { spawnSync } from 'node:child_process';
import { runInNewContext, Script } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { printProgram, textOf, tokensOf } from '../../../../src/core/language/print/print.ts';
import { readProgram } from '../../../../src/core/language/read-program.ts';
import { gardenPuzzle } from '../../levels.ts';
import { ANSWERS, command, get, op, print, text, valuePrograms } from '../engine/value-programs.ts';

const puzzle = gardenPuzzle('>*', { blocks: 'all' });
const codeOf = (program, dialect) => textOf(printProgram(program, puzzle.game, dialect));
const RUNS = 300;

const cases = fc.sample(valuePrograms({ isRandom: false }), { seed: 14, numRuns: RUNS }).map((given) => {
  const program = readProgram(given, puzzle.game);
  const { reason, boards } = runPuzzle(puzzle, program, 1500, { answers: ANSWERS });
  return { program, reason, output: boards[0].output ?? [] };
});

/** Where one of our own limits ends a run, Python goes on, so it is compared up to there. */
const CUT_SHORT = ['too-long', 'out-of-range', 'text-too-long', 'too-much-output', 'too-much-data', 'needs-input'];
const ERRORS = { 'short-of-gem': null, 'division-by-zero': 'ZeroDivisionError', 'no-such-item': 'IndexError' };

const HOST = `
import json, sys
class Enough(Exception): pass
def run(code, stop_at, answers):
    lines, answers = [], iter(answers)
    def show(value):
        lines.extend(str(value).split('\\n'))
        if stop_at is not None and len(lines) >= stop_at: raise Enough
    try:
        if stop_at != 0: exec(code, dict(print=show, input=lambda prompt: next(answers)))
    except Enough: pass
    except Exception as error: return [lines, type(error).__name__]
    return [lines, None]
cases, answers = json.load(sys.stdin.buffer)
json.dump([run(*case, answers) for case in cases], sys.stdout)
`;

it('tries plenty of programs that run to their end', () =>
  expect(cases.filter(({ reason, output }) => reason === 'short-of-gem' && output.length > 2).length).toBeGreaterThan(
    RUNS / 3,
  ));

it.skipIf(spawnSync('python3', ['--version']).status !== 0)(
  'prints Python that prints what the engine does, and fails where it does',
  () => {
    const input = cases.map(({ program, reason, output }) => [
      codeOf(program, 'Python'),
      CUT_SHORT.includes(reason) ? output.length : null,
    ]);
    const options = { input: JSON.stringify([input, ANSWERS]), encoding: 'utf8', maxBuffer: 1e9, timeout: 100_000 };
    const { stdout, stderr } = spawnSync('python3', ['-W', 'ignore', '-c', HOST], options);
    expect(stderr).toBe('');
    JSON.parse(stdout).forEach((theirs, index) => {
      const { reason, output } = cases[index];
      expect(theirs, `${reason}\n${input[index][0]}`).toEqual([
        output,
        CUT_SHORT.includes(reason) ? null : ERRORS[reason],
      ]);
    });
  },
  120_000,
);

it('prints JavaScript that compiles', () => {
  for (const program of fc.sample(valuePrograms({ isRandom: true }), { seed: 2, numRuns: 100 })) {
    expect(() => new Script(`'use strict';\n${codeOf(program, 'JavaScript')}`)).not.toThrow();
  }
});

const TOTAL = [
  { comment: 'Adds up a list.' },
  {
    define: 'total',
    params: ['numbers'],
    locals: ['sum so far'],
    do: [
      { set: 'sum so far', to: 0 },
      { forEach: 'n', in: get('numbers'), do: [{ change: 'sum so far', by: get('n') }] },
      { return: get('sum so far') },
    ],
  },
  { set: 'a', to: op('list', 1.5, op('round', 2.5), op('sin', 30), op('power', -2, 2)) },
  command('insertItem', get('a'), 1, op('item', get('a'), -1)),
  command('setItem', get('a'), -1, 8),
  command('removeItem', get('a'), 0),
  print(op('join', text('Total: '), { call: 'total', with: [get('a')] })),
];

it('prints JavaScript that works with lists and functions as the engine does', () => {
  const lines = [];
  runInNewContext(codeOf(TOTAL, 'JavaScript'), { console: { log: (line) => lines.push(line) } });
  expect([lines, runPuzzle(puzzle, TOTAL).boards[0].output]).toEqual([['Total: 14.5'], ['Total: 14.5']]);
});

it('prints Python as a teacher would write it', () =>
  expect(codeOf(TOTAL, 'Python')).toBe(`import math

# The sine of an angle in degrees.
def sin(degrees):
    return round(math.sin(math.radians(degrees % 360)), 12) + 0

def total(numbers):
    sum_so_far = 0
    for n in numbers:
        sum_so_far += n
    return sum_so_far

# Adds up a list.
a = [1.5, round(2.5), sin(30), (-2) ** 2]
a.insert(1, a[-1])
a[-1] = 8
del a[0]
print("Total: " + str(total(a)))
`));

it('colours a keyword inside a text as text', () =>
  expect(tokensOf('print("if \\"1\\"", 2.5)', 'Python').filter(({ kind }) => kind !== 'plain')).toEqual([
    { text: 'print', kind: 'call' },
    { text: '"if \\"1\\""', kind: 'text' },
    { text: '2.5', kind: 'number' },
  ]));
