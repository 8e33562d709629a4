// Calls, lists and text against js-interpreter, and the cost of going backwards with a long list or a deep stack.
import Interpreter from 'js-interpreter';
import { Random } from '../src/core/engine/random.ts';
import { tracesOf } from '../src/core/engine/run.ts';
import { watchOf } from '../src/core/engine/watch.ts';
import { run } from '../src/engine.ts';
import { puzzleOf } from '../src/games/registry/all.ts';
import { medianMs, percentile, report, retainedMb } from './measure.ts';

const FRAME_MS = 1000 / 60;
const level = { version: 1, id: 'lawn', game: 'turtle', boards: [['>*']], blocks: 'all' } as const;

const op = (op, ...of) => ({ op, of });
const math = (math, ...of) => ({ math, of });
const command = (command, ...given) => ({ command, with: given });
const [a, i, n] = ['a', 'i', 'n'].map((get) => ({ get }));
const f = (value) => ({ call: 'f', with: [value] });
const counting = (to, ...body) => ({ count: 'i', from: 0, to: to - 1, by: 1, do: body });
const filled = (length) => [{ set: 'a', to: op('list') }, counting(length, command('append', a, i))];

const RACES = {
  calls: [
    [
      {
        define: 'f',
        params: ['n'],
        do: [
          { if: { compare: '<', of: [n, 2] }, do: [{ return: n }] },
          { return: math('+', f(math('-', n, 1)), f(math('-', n, 2))) },
        ],
      },
      command('print', f(19)),
    ],
    'function f(n) { if (n < 2) return n; return f(n - 1) + f(n - 2); } f(19)',
  ],
  'lists and decimals': [
    [
      ...filled(10_000),
      { set: 'n', to: 0 },
      counting(10_000, { change: 'n', by: op('divide', op('item', a, i), 2) }),
      command('print', n),
    ],
    'var a = [], n = 0, i; for (i = 0; i < 10000; i++) a.push(i); for (i = 0; i < 10000; i++) n += a[i] / 2; n',
  ],
  text: [
    [
      { set: 'n', to: 0 },
      counting(10_000, { change: 'n', by: op('length', op('join', { text: 'No. ' }, i)) }),
      command('print', n),
    ],
    'var n = 0; for (var i = 0; i < 10000; i++) n += ("No. " + i).length; n',
  ],
};

for (const [name, [program, script]] of Object.entries(RACES)) {
  const ours = () => Number(run(level, program as never).boards[0].output![0]);
  function theirs() {
    const interpreter = new Interpreter(script);
    interpreter.run();
    return interpreter.value;
  }
  if (ours() !== theirs()) throw new Error(`The two disagree on ${name}.`);
  // The two take turns, so that a busy moment of the machine falls on both alike.
  const ratios = Array.from({ length: 5 }, () => medianMs(theirs, 1) / medianMs(ours, 15));
  report(`${name}, against js-interpreter`, percentile(ratios, 50), 'times');
}

const REWINDS = {
  'a list of 10,000 that changes 300,000 times': [
    ...filled(10_000),
    counting(300_000, command('setItem', a, math('%', i, 10_000), i)),
  ],
  'recursion 100,000 deep': [
    { define: 'f', params: ['n'], do: [{ if: n, do: [{ return: math('+', 1, f(math('-', n, 1))) }] }, { return: 0 }] },
    command('print', f(100_000)),
  ],
};

for (const [name, program] of Object.entries(REWINDS)) {
  const [trace, megabytes] = retainedMb(() => tracesOf(puzzleOf(level), program as never)[0].extend());
  const random = new Random(1);
  const stepsBack = Array.from({ length: 200 }, () => {
    const index = 1 + random.roll(trace.lastIndex);
    return medianMs(() => [trace.at(0), trace.at(index), watchOf(trace.at(index - 1) as never)], 3);
  });
  report(`trace of ${name}`, megabytes, 'MB', { atMost: 50 });
  report(
    'slowest of 200 leaps in it, with a step back and the watch data',
    Math.max(...stepsBack) / FRAME_MS,
    'frames',
    { atMost: 1 },
  );
}
