import fc from 'fast-check';
import { expect, it } from 'vitest';
import { link } from '../../../../src/core/engine/link.ts';
import { programDriver } from '../../../../src/core/engine/program-driver.ts';
import { startingWorlds } from '../../../../src/core/engine/run.ts';
import { starsFor } from '../../../../src/core/engine/stars.ts';
import { Trace } from '../../../../src/core/engine/trace.ts';
import { compile } from '../../../../src/core/language/compile.ts';
import { treeOf } from '../../../../src/core/language/program.ts';
import { garden, gardenPuzzle } from '../../levels.ts';

const puzzle = gardenPuzzle('>b.. .i.. ...*');
const driverFor = (program) => programDriver(link(compile(treeOf(program)), puzzle.game), startingWorlds(puzzle)[0]);

/** Counts moments, and how many it was asked to work out. */
function counter(last) {
  const moment = (actions) => ({ actions, ending: actions === last ? { outcome: 'win' } : null });
  const driver = { asked: 0, start: moment(0), next: ({ actions }) => (driver.asked++, moment(actions + 1)) };
  return driver;
}

it('gives the same moment however it is reached', () => {
  const driver = driverFor([{ repeat: 200, do: ['laser', { if: 'pathAhead', do: ['forward'], else: ['right'] }] }]);
  const inOrder = [driver.start];
  while (!inOrder.at(-1).ending) inOrder.push(driver.next(inOrder.at(-1)));
  const trace = new Trace(driver).extend();
  const seek = (index) => void expect(trace.at(index)).toEqual(inOrder[index]);
  fc.assert(fc.property(fc.nat(inOrder.length - 1), seek), { seed: 1 });
});

it('steps back in a run of a million moments without working out more than a thousand', () => {
  const driver = counter(1_000_000);
  const trace = new Trace(driver).extend();
  for (const index of [999_999, 999_998, 500_123, 500_122, 1]) {
    driver.asked = 0;
    expect(trace.at(index).actions).toBe(index);
    expect(driver.asked).toBeLessThan(1000);
  }
});

it('can be cut and grown again', () => {
  const trace = new Trace(counter(500)).extend();
  trace.cutAfter(70);
  expect([trace.lastIndex, trace.last.ending]).toEqual([70, null]);
  expect(
    trace
      .extend()
      .before(400, 2)
      .map(({ actions }) => actions),
  ).toEqual([398, 399]);
});

it('calls a run endless only if it is, and always if it is', () => {
  const condition = fc.constantFrom('pathAhead', 'wallAhead', 'pathLeft', { not: 'onGem' });
  const { body } = fc.letrec((tie) => ({
    body: fc.array(tie('statement'), { maxLength: 3 }),
    statement: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('forward', 'left', 'right', 'laser', { call: 'f' }),
      fc.record({ repeat: fc.nat(3), do: tie('body') }),
      fc.record({ while: condition, do: tie('body') }),
      fc.record({ if: condition, do: tie('body'), else: tie('body') }),
    ),
  }));
  const agrees = (inside, main) => {
    const driver = driverFor([{ define: 'f', do: inside }, ...main]);
    let unwatched = driver.start;
    for (let moments = 0; moments < 20_000 && !unwatched.ending; moments++) unwatched = driver.next(unwatched);
    expect(new Trace(driver).extend(20_000).last.ending).toEqual(
      unwatched.ending ?? { outcome: 'endless', reason: 'repeats' },
    );
  };
  fc.assert(fc.property(body, body, agrees), { seed: 2, numRuns: 400 });
});

it.each([
  [2, 3],
  [3, 3],
  [4, 2],
  [5, 2],
  [6, 1],
])('gives a win in %i blocks, against a par of 3, %i stars', (blocks, stars) =>
  expect(starsFor(garden('>*', { par: 3 }), { outcome: 'win', blocks })).toBe(stars),
);

it('takes the par from the solution, and gives full marks with neither', () => {
  expect(starsFor(garden('>*', { solution: ['forward'] }), { outcome: 'win', blocks: 4 })).toBe(1);
  expect(starsFor(garden('>*'), { outcome: 'win', blocks: 99 })).toBe(3);
  expect(starsFor(garden('>*'), { outcome: 'miss', blocks: 1 })).toBe(0);
});
