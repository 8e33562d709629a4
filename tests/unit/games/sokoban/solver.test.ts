import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HEADINGS, neighbour, withCharacter } from '../../../../src/core/engine/grid.ts';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { run, solve } from '../../../../src/engine.ts';
import { game } from '../../../../src/games/sokoban/game.ts';
import { solver } from '../../../../src/games/sokoban/solver.ts';
import { stuckBoxes } from '../../../../src/games/sokoban/stuck.ts';
import { isBox, isFree, tileAt } from '../../../../src/games/sokoban/tiles.ts';
import { rowsOf, start, withTile } from '../../../../src/games/sokoban/world.ts';

const level = (rows, more = {}) => ({ version: 1, id: 'try', game: 'sokoban', boards: [rows], ...more });
const search = (world, actions = HEADINGS, bounds = {}) => solver.fewestActions(world, actions, new Budget(bounds));
const played = (world, route) => route.reduce((at, action) => game.step(at, [action]).world, world);

/** Breadth-first search on the real rules: the fewest moves to a world that `isWanted`, or null. */
function fewest(first, actions, isWanted = (world) => world.loose === 0) {
  const seen = new Set([rowsOf(first).join()]);
  for (let edge = [first], moves = 0; edge.length; moves++) {
    if (edge.some(isWanted)) return moves;
    edge = edge
      .flatMap((world) => actions.map((action) => game.step(world, [action]).world))
      .filter((world) => seen.size < seen.add(rowsOf(world).join()).size);
  }
  return null;
}

const [WIDTH, HEIGHT] = [5, 4];
const EVERY = [...Array(WIDTH * HEIGHT).keys()];
const MIDDLE = [6, 7, 8, 11, 12, 13];
const some = (squares, count) => fc.shuffledSubarray(squares, { minLength: count, maxLength: count });

/** Small rooms. Boxes mostly start away from the walls, so that a good share can be won. */
const worlds = fc
  .integer({ min: 1, max: 3 })
  .chain((count) =>
    fc.record({
      boxes: fc.oneof({ weight: 4, arbitrary: some(MIDDLE, count) }, some(EVERY, count)),
      goals: some(EVERY, count),
      others: some(EVERY, 5),
    }),
  )
  .map(({ boxes, goals, others }) => {
    const [player, ...walls] = others.filter((square) => !boxes.includes(square));
    const tiles = EVERY.map((square) => {
      const pair = square === player ? '@+' : boxes.includes(square) ? '$*' : walls.includes(square) ? '#.' : ' .';
      return pair[Number(goals.includes(square))];
    });
    const edge = '#'.repeat(WIDTH + 2);
    return start([
      edge,
      ...tiles
        .join('')
        .match(/.{5}/g)
        .map((row) => `#${row}#`),
      edge,
    ]);
  });

describe('against a plain search on the real rules', { timeout: 120_000 }, () => {
  it.each([
    ['every action', fc.constant(HEADINGS)],
    ['some of the actions', fc.subarray([...HEADINGS], { minLength: 2, maxLength: 3 })],
  ])('finds the fewest moves, or that there is no way, with %s', (_, offers) => {
    const statuses = new Set();
    const property = fc.property(worlds, offers, (world, actions) => {
      const least = fewest(world, actions);
      const { status, program } = search(world, actions);
      expect([status, program?.length ?? null]).toEqual([least === null ? 'unsolvable' : 'optimal', least]);
      if (program) expect(played(world, program).loose).toBe(0);
      if (program) expect(actions).toEqual(expect.arrayContaining([...program]));
      statuses.add(status);
    });
    fc.assert(property, { seed: 4, numRuns: 250 });
    expect(statuses.size).toBe(2);
  });

  it('never gives up on a crowded room that was packed by pulling, and so can be won', () => {
    const pulls = fc.array(fc.constantFrom(...HEADINGS), { minLength: 60, maxLength: 200 });
    const property = fc.property(some(EVERY, 9), pulls, (squares, headings) => {
      const [player, ...others] = squares.map((square) => ({
        x: (square % WIDTH) + 1,
        y: Math.floor(square / WIDTH) + 1,
      }));
      let rows = ['#######', ...Array(HEIGHT).fill('#     #'), '#######'];
      others.forEach((cell, index) => (rows = withCharacter(rows, cell, index < 2 ? '#' : '*')));
      let at = player;
      for (const heading of headings) {
        const to = neighbour(at, heading);
        const behind = { x: 2 * at.x - to.x, y: 2 * at.y - to.y };
        if (!isFree(tileAt(rows, to))) continue;
        if (isBox(tileAt(rows, behind))) rows = withTile(withTile(rows, behind, ' .'), at, '$*');
        at = to;
      }
      const world = start(withTile(rows, at, '@+'));
      const { status, program } = search(world);
      expect([status, played(world, program).loose]).toEqual(['optimal', 0]);
      expect(program.length).toBeLessThanOrEqual(headings.length);
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });

  it('claims nothing false when its budget runs out', () => {
    const statuses = new Set();
    const property = fc.property(worlds, fc.integer({ min: 0, max: 12_000 }), (world, steps) => {
      const budget = new Budget({ steps });
      const cut = budget.attempt(() => solver.fewestActions(world, HEADINGS, budget)) ?? { status: 'unknown' };
      const whole = search(world);
      if (cut.status === 'found') expect(played(world, cut.program).loose).toBe(0);
      else if (cut.status !== 'unknown')
        expect([cut.status, cut.program?.length]).toEqual([whole.status, whole.program?.length]);
      statuses.add(cut.status);
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
    expect(statuses.size).toBe(4);
  });

  it('never marks a box as stuck that some play can bring to a goal', () => {
    const property = fc.property(worlds, (first) => {
      for (const marked of stuckBoxes(first.rows)) {
        const seen = new Map([['', [first, marked]]]);
        for (const [world, box] of seen.values()) {
          if (world.rows[box.y][box.x] !== '$') return false;
          for (const action of HEADINGS) {
            const turn = game.step(world, [action]);
            const push = turn.events.find(
              ({ type, from }) => type === 'pushed' && from.x === box.x && from.y === box.y,
            );
            const at = push?.to ?? box;
            seen.set([at.x, at.y, rowsOf(turn.world)].join(), [turn.world, at]);
          }
        }
      }
      return true;
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });
});

describe('the solver', { timeout: 60_000 }, () => {
  const CROWDED = [
    '##########',
    '#  .  .  #',
    '# $ $$ $ #',
    '#.  @   .#',
    '#.      .#',
    '# $ $$ $ #',
    '#  .  .  #',
    '##########',
  ];

  it('still finds a win where it cannot prove one shortest', () => {
    const { status, program } = search(start(CROWDED), HEADINGS, { steps: 300_000 });
    expect(status).toBe('found');
    expect(run(level(CROWDED), program).outcome).toBe('win');
  });

  it('stops at its memory cap', () => expect(search(start(CROWDED), HEADINGS, { memoryMb: 1 }).status).toBe('found'));

  it('knows that a box walled off from its goal is lost, and that one on its goal is no matter', () => {
    expect(search(start(['#########', '#@ # $. #', '#########'])).status).toBe('unsolvable');
    expect(search(start(['#########', '#@$.# * #', '#########'])).program).toEqual(['east']);
  });

  it('finds the fewest blocks too', () =>
    expect(solve(level(['#########', '#@$    .#', '#########']), { fewest: 'blocks' })).toMatchObject({
      status: 'optimal',
      program: [{ do: ['east'] }],
    }));
});
