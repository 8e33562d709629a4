// Printed code is run here, and only here, against a game that writes down everything that is done or asked.
import { spawnSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { link } from '../../../../src/core/engine/link.ts';
import { programDriver } from '../../../../src/core/engine/program-driver.ts';
import { compile } from '../../../../src/core/language/compile.ts';
import { printProgram, textOf } from '../../../../src/core/language/print/print.ts';
import { countBlocks, treeOf } from '../../../../src/core/language/program.ts';
import { COMPARISONS, OPERATIONS } from '../../../../src/core/language/tree.ts';

const MOST_ACTIONS = 40;
const MOST_MOMENTS = 600;

/** The world is the list of actions so far. Answers depend on its length, so they change as the program goes. */
const act = (name, parameters = []) => ({
  parameters,
  press: (_, { steps, args }) => (steps ? null : [[name, ...args].join(' ')]),
});
const game = {
  clock: 'ticks',
  actions: { stepOn: act('step'), show: act('show', [{ least: -Infinity, most: Infinity }]) },
  conditions: { isOdd: { holds: (log) => log.length % 2 === 1 }, atGoal: { holds: (log) => log.length % 5 === 4 } },
  sensors: { tideLevel: { read: (log) => ((log.length * 5) % 7) - 2 } },
  step: (log, [input = 'tick']) => ({ world: [...log, input], events: [] }),
  outcome: () => null,
  conclude: () => ({ outcome: 'win' }),
};

// prettier-ignore
const NAMES = [
  'n', 'N', 'ｎ', 'i', 'j', '_', 'for', 'def', 'None', 'range', 'abs', 'Math', 'undefined', 'show', 'step on', 'my show',
  'remainder', 'count from', 'wait one tick', 'かず', 'ぐるっと まわる', 'あ・い', '1st', '"); x(\'', '🐢', '__proto__', 'a\nb',
];

function programsWith(variables, functions) {
  const variable = fc.constantFrom(...variables);
  const small = fc.integer({ min: -4, max: 6 });
  const some = (item, maxLength) => fc.array(item, { maxLength });
  const record = (fields) => fc.record(fields, { noNullPrototype: true });
  const { body, top } = fc.letrec((tie) => {
    const [number, condition, body] = ['number', 'condition', 'body'].map((name) => tie(name));
    const of = fc.tuple(number, number);
    const shallow = (depthIdentifier, ...kinds) => fc.oneof({ maxDepth: 3, depthIdentifier }, ...kinds);
    const get = record({ get: variable });
    return {
      number: shallow(
        'number',
        fc.oneof(small, get),
        fc.oneof(small, get, fc.constant('tideLevel')),
        record({ math: fc.constantFrom(...OPERATIONS, '%'), of }),
      ),
      condition: shallow(
        'condition',
        fc.constantFrom('isOdd', 'atGoal'),
        record({ compare: fc.constantFrom(...COMPARISONS), of }),
        record({ not: condition }),
        record({ and: some(condition, 3) }),
        record({ or: some(condition, 3) }),
      ),
      body: some(tie('statement'), 3),
      top: fc.array(tie('statement'), { minLength: 2, maxLength: 5 }),
      statement: shallow(
        'statement',
        record({ action: fc.constant('show'), with: fc.tuple(number) }),
        record({ action: fc.constant('show'), with: fc.tuple(get) }),
        fc.constant('stepOn'),
        record({ set: variable, to: number }),
        record({ change: variable, by: number }),
        record({ call: fc.constantFrom(...functions) }),
        record({ repeat: fc.oneof(fc.nat(3), get, number), do: body }),
        record({ count: variable, from: number, to: number, by: number, do: body }),
        record({ count: variable, from: small, to: small, by: small, do: body }),
        variable.chain((name) =>
          record({
            count: fc.constant(`own ${name}`),
            from: small,
            to: number,
            by: small,
            do: body.map((rest) => [...rest, { action: 'show', with: [{ get: `own ${name}` }] }]),
          }),
        ),
        record({ if: condition, do: body }),
        record({ if: condition, do: body, else: body }),
        fc.oneof(
          record({ while: condition, do: body }),
          record({ until: fc.constant('atGoal'), do: body }),
          record({ waitUntil: condition }),
        ),
      ),
    };
  });
  const definitions = fc.tuple(...functions.map((name) => record({ define: fc.constant(name), do: body })));
  const values = fc.tuple(
    ...variables.map((name) => record({ set: fc.constant(name), to: fc.integer({ min: -1, max: 5 }) })),
  );
  const shown = variables.map((name) => ({ action: 'show', with: [{ get: name }] }));
  return fc
    .tuple(values, top, definitions)
    .map(([sets, main, [first, ...rest]]) => [first, ...sets, ...main, ...rest, ...shown]);
}

const names = (most) => fc.uniqueArray(fc.constantFrom(...NAMES), { minLength: 1, maxLength: most });
const programs = fc.sample(
  fc.tuple(names(3), names(2)).chain(([variables, functions]) => programsWith(variables, functions)),
  { seed: 6, numRuns: 1000 },
);

/** A run that the engine does not see out, for a fault or for length, is compared up to its last action. */
function caseOf(program) {
  const driver = programDriver(link(compile(treeOf(program)), game), []);
  let state = driver.start;
  for (let moments = 0; !state.ending && moments < MOST_MOMENTS && state.world.length < MOST_ACTIONS; moments++) {
    const next = driver.next(state);
    // The tick that ends a round in which nothing was done is the engine's, and no action of the program's.
    const isIdleTick = next.world.at(-1) === 'tick' && next.answer === null;
    state = isIdleTick ? { ...next, world: state.world } : next;
  }
  const isWhole = state.ending?.outcome === 'win';
  return { program, actions: state.world, isWhole, stopAt: state.world.length + (isWhole ? 1 : 0) };
}
const cases = programs.map(caseOf).filter(({ stopAt }) => stopAt > 0);
const codeOf = ({ program }, dialect) => textOf(printProgram(program, game, dialect));

it('tries plenty of programs that run to their end', () =>
  expect(cases.filter(({ isWhole, actions }) => isWhole && actions.length > 4).length).toBeGreaterThan(200));

it.each(['JavaScript', 'Python'])('gives every block just one line of %s', (dialect) => {
  for (const program of programs) {
    const blocks = printProgram(program, game, dialect).flatMap(({ block }) => block ?? []);
    expect(blocks.sort((a, b) => a - b)).toEqual([...Array(countBlocks(program)).keys()]);
  }
});

it('prints JavaScript that does what the engine does', () => {
  const ENOUGH = Symbol();
  for (const found of cases) {
    const log = [];
    const note = (action) => {
      if (log.push(action) === found.stopAt) throw ENOUGH;
    };
    const words = {
      stepOn: () => note('step'),
      show: (number) => note(`show ${number}`),
      isOdd: () => game.conditions.isOdd.holds(log),
      atGoal: () => game.conditions.atGoal.holds(log),
      tideLevel: () => game.sensors.tideLevel.read(log),
      waitOneTick: () => note('tick'),
    };
    const code = codeOf(found, 'JavaScript');
    try {
      runInNewContext(`'use strict';\n${code}`, words, { timeout: 20_000 });
    } catch (error) {
      if (error !== ENOUGH) log.push(String(error));
    }
    expect(log, code).toEqual(found.actions);
  }
}, 120_000);

const HOST = `
import json, sys
class Enough(Exception): pass
def run(code, stop_at):
    log = []
    def note(action):
        log.append(action)
        if len(log) == stop_at: raise Enough
    try:
        exec(code, dict(
            step_on=lambda: note('step'), show=lambda n: note(f'show {n}'), wait_one_tick=lambda: note('tick'),
            is_odd=lambda: len(log) % 2 == 1, at_goal=lambda: len(log) % 5 == 4, tide_level=lambda: len(log) * 5 % 7 - 2))
    except Enough: pass
    except Exception as error: log.append(repr(error))
    return log
json.dump([run(*case) for case in json.load(sys.stdin.buffer)], sys.stdout)
`;

it.skipIf(spawnSync('python3', ['--version']).status !== 0)(
  'prints Python that does what the engine does',
  () => {
    const input = cases.map((found) => [codeOf(found, 'Python'), found.stopAt]);
    const { stdout, stderr } = spawnSync('python3', ['-c', HOST], {
      input: JSON.stringify(input),
      encoding: 'utf8',
      timeout: 100_000,
    });
    expect(stderr).toBe('');
    const logs = JSON.parse(stdout);
    cases.forEach(({ actions }, index) => expect(logs[index], input[index][0]).toEqual(actions));
  },
  120_000,
);
