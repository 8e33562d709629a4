import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startingWorlds } from '../../../../src/core/engine/run.ts';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { fewestActions } from '../../../../src/core/solver/fewest-actions.ts';
import { run, solve } from '../../../../src/engine.ts';
import { ACTIONS, anyBoard, anyFinish, levelOf, puzzleWith } from './levels.ts';

const routeOn = (board, more = {}, bounds = { steps: 2e6 }) =>
  fewestActions(puzzleWith(board, more), new Budget(bounds));

/** Breadth first, over the real rules and every whole world. */
function plainFewest(puzzle) {
  const { game, level } = puzzle;
  const seen = new Set();
  for (let worlds = startingWorlds(puzzle), actions = 0; worlds.length; actions++) {
    if (worlds.some((world) => game.conclude(world).outcome === 'win')) return actions;
    worlds = worlds
      .flatMap((world) => level.blocks.map((action) => game.step(world, [action]).world))
      .filter((world) => !world.crash && seen.size < seen.add(game.rows(world).join()).size);
  }
  return undefined;
}

describe('the fewest actions', () => {
  it('are as many as plain breadth-first search finds, whatever is on offer', () => {
    const offers = fc.oneof(fc.constant(ACTIONS), fc.subarray(ACTIONS, { minLength: 3 }));
    const property = fc.property(anyBoard(5, '.....#bbiii~', 3), offers, anyFinish, (board, blocks, finish) => {
      const fewest = plainFewest(puzzleWith(board, { blocks, finish }));
      const { status, program } = routeOn(board, { blocks, finish });
      expect([status, program?.length]).toEqual([fewest === undefined ? 'unsolvable' : 'optimal', fewest]);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it('push a box aside, melt ice and jump a puddle', () => {
    expect(routeOn('>b.# #i## #.~*').program).toEqual(['forward', 'right', 'laser', 'jump', 'left', 'jump']);
  });

  it('ignore the limit on blocks', () => {
    const level = levelOf('>..*', { blocks: ['forward'], maxBlocks: 1 });
    expect(solve(level, { fewest: 'actions' })).toEqual({ status: 'optimal', program: Array(3).fill('forward') });
  });

  it('prove that one stuck box bars the way, without moving all the others about', () => {
    const yard = Array(5).fill('.b.i.b.i.b.#### ...........####').join(' ');
    expect(routeOn(`>...........b.* ${yard}`).status).toBe('unsolvable');
  });

  it('cross a wide field of ice', () => {
    const rows = [`>${'i'.repeat(59)}`, ...Array(58).fill('i'.repeat(60)), `${'i'.repeat(59)}*`];
    const { status, program } = routeOn(rows.join(' '), { blocks: ['forward', 'left', 'right', 'laser'] });
    expect([status, program.length]).toEqual(['optimal', 118 + 117 + 1]);
  });

  it('settle for a route that is not proved shortest when the proof is out of reach', () => {
    const rows = [`>${'i'.repeat(15)}`, ...Array(14).fill('i'.repeat(16)), `${'i'.repeat(15)}*`].join(' ');
    const more = { blocks: ['forward', 'right', 'laser'] };
    const { status, program } = routeOn(rows, more, { steps: 200_000 });
    expect([status, run(levelOf(rows, more), program).outcome]).toEqual(['found', 'win']);
  });

  it.each([{ steps: 10 }, { memoryMb: 0.001 }])('are unknown when %j is not enough', (bounds) => {
    expect(routeOn('>.... ..b.. ....*', {}, bounds)).toEqual({ status: 'unknown' });
  });

  it('are refused for several boards, with the mend', () => {
    expect(() => solve(levelOf(['>*', '>.*']), { fewest: 'actions' })).toThrow(/"boards".*has 2.*fewest blocks/);
  });

  it.each([
    [undefined, /options.*fewest/],
    [{ fewest: 'steps' }, /options.*fewest.*"steps"/],
    [{ fewest: 'blocks', timeLimitMs: -1 }, /options.*timeLimitMs/],
    [{ fewest: 'blocks', timeLimitMs: NaN }, /options.*timeLimitMs/],
  ])('name what is wrong with the options %j', (options, message) => {
    expect(() => solve(levelOf('>*'), options)).toThrow(message);
  });
});
