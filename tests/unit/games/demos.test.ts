import { expect, it } from 'vitest';
import { tracesOf } from '../../../src/core/engine/run.ts';
import { ADDED_BLOCKS, LANGUAGE_BLOCKS } from '../../../src/core/language/program.ts';
import { puzzleOf } from '../../../src/games/registry/all.ts';
import { demosFor } from '../../../src/games/registry/find-demos.ts';

const offering = (blocks, teaches = []) =>
  demosFor(puzzleOf({ version: 1, id: 'a', game: 'turtle', boards: [['>*']], blocks, teaches }));

it.each(['jump', 'laser', ...LANGUAGE_BLOCKS])('shows %s in a short run that wins', async (block) => {
  const [demo] = await offering([block]);
  const puzzle = await demo.load();
  const trace = tracesOf(puzzle, demo.program)[0].extend();
  expect(JSON.stringify(demo.program)).toContain(block === 'ifElse' ? '"else"' : `"${block}"`);
  expect(trace.last.ending.outcome).toBe('win');
  expect(trace.lastIndex).toBeLessThan(puzzle.game.clock === 'ticks' ? 300 : 12);
});

it('puts the block that a level teaches first', async () =>
  expect((await offering(['forward', 'jump', 'repeat'], ['repeat'])).map(({ block }) => block)).toEqual([
    'repeat',
    'jump',
  ]));

it('shows the added blocks in runs that end well, each with a sentence', async () => {
  const demos = await offering([...ADDED_BLOCKS]);
  expect(demos.map(({ block }) => block)).toEqual(expect.arrayContaining(['params', 'return', 'list', 'input']));
  for (const { block, program, about, load } of demos) {
    const { ending } = tracesOf(await load(), program)[0].extend().last;
    expect([block, ending.outcome, about('en') !== about('ja')]).toEqual([block, 'win', true]);
    expect(JSON.stringify(program)).toContain({ boolean: 'true', colourValue: '"colour"' }[block] ?? `"${block}"`);
  }
});
