import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HEADINGS } from '../../../../src/core/engine/grid.ts';
import { run } from '../../../../src/engine.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';
import { controls } from '../../../../src/games/santa/controls.ts';
import { deal, dealVisitor } from '../../../../src/games/santa/deal.ts';
import { game } from '../../../../src/games/santa/game.ts';
import { separate } from '../../../../src/games/santa/separate.ts';
import { centreOf, isWall, reachableFrom, SQUARE, squareOf } from '../../../../src/games/santa/streets.ts';
import { planTown } from '../../../../src/games/santa/town-plan.ts';
import { boxAround } from '../../../../src/games/santa/walk.ts';
import { playSanta } from './player.ts';

const SEEDED = { seed: 25, numRuns: 60 };
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

const byHand = (board) => game.start(game.readBoard(board), { byHand: true });

/** The world and all the events after some inputs, stopping at an ending. */
function play(world, inputs) {
  const events = [];
  for (const input of inputs) {
    if (game.outcome(world)) break;
    const turn = game.step(world, input);
    world = turn.world;
    events.push(...turn.events);
  }
  return { world, events };
}
const hold = (buttons, ticks) => Array(ticks).fill(buttons.split('+').filter(Boolean));
const types = ({ events }) => events.map(({ type }) => type);

/** Small towns with walls anywhere, round a Santa in the middle. */
const roughTowns = fc
  .array(fc.constantFrom('.', '.', '#'), { minLength: 49, maxLength: 49 })
  .map((tiles) => tiles.with(24, '.').join('').match(/.{7}/g));

describe('the way out of a wall', () => {
  const wall = { left: 0, top: 0, right: 10, bottom: 10 };
  const at = (left, top) => ({ left, top, right: left + 4, bottom: top + 4 });

  it.each([
    [at(-3, 4), { x: -1, y: 0, side: 'west' }],
    [at(8, 4), { x: 2, y: 0, side: 'east' }],
    [at(7, -2), { x: 0, y: -2, side: 'north' }],
    [at(3, 5), { x: 0, y: 5, side: 'south' }],
  ])('is the shortest, and names the side that was hit', (box, way) => expect(separate(box, wall)).toEqual(way));

  it('is not needed by a box that only touches', () => expect(separate(at(-4, 2), wall)).toBeNull());
});

describe('walking by hand', () => {
  it('never ends a tick inside a wall, nor leaps', () => {
    const holds = fc.array(fc.tuple(fc.subarray([...HEADINGS]), fc.integer({ min: 1, max: 25 })), {
      minLength: 30,
      maxLength: 40,
    });
    const property = fc.property(roughTowns, holds, (rows, held) => {
      const start = byHand(['@rR']);
      let world = { ...start, town: { ...start.town, rows }, santa: { ...start.santa, ...centreOf({ x: 3, y: 3 }) } };
      for (const input of held.flatMap(([buttons, ticks]) => Array(ticks).fill(buttons))) {
        const from = world.santa;
        world = game.step(world, input).world;
        const { left, top, right, bottom } = boxAround(world.santa);
        const corners = [left, right - 1].flatMap((x) => [top, bottom - 1].map((y) => squareOf({ x, y })));
        if (corners.some(({ x, y }) => isWall(rows, x, y))) return false;
        if (Math.hypot(world.santa.x - from.x, world.santa.y - from.y) > 7) return false;
      }
      return true;
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  it('slides along a row of houses without catching on the joints', () => {
    const { world } = play(byHand(['########', '@.......', 'rR......']), hold('north+east', 100));
    expect(world.santa).toMatchObject({ x: SQUARE / 2 + 300, y: SQUARE + 18 });
  });

  it.each([8, 11, 15, 19, 22])('turns into a side street when it is pressed after %i ticks, early or late', (ticks) => {
    const { world } = play(byHand(['@...rR', '#.####', '#.####']), [...hold('east', ticks), ...hold('south', 45)]);
    expect(squareOf(world.santa)).toEqual({ x: 1, y: 2 });
  });

  it('stands still when it meets a house head on', () => {
    const { world } = play(byHand(['.@.rR', '.#.##']), hold('south', 30));
    expect(world.santa).toMatchObject({ x: 1.5 * SQUARE, y: SQUARE - 18 });
    expect(game.outcome(world)).toBeNull();
  });
});

describe('the queue', () => {
  const street = ['@rb.B.R.'];

  it('holds presents in the order they were picked up', () =>
    expect(play(byHand(street), hold('east', 35)).world.sack).toEqual(['red', 'blue']));

  it('gives only its first present, and a refusal is said once', () => {
    const there = play(byHand(street), hold('east', 90));
    expect(types(there)).toEqual(['took', 'took', 'refused', 'gave']);
    const back = play(there.world, hold('west', 40));
    expect(game.outcome(back.world)).toEqual({ outcome: 'win', reason: 'all-delivered' });
    expect(back.world.score).toBe(200);
  });

  it('ends the game when nobody wants its first present', () =>
    expect(game.outcome(play(byHand(['@yrR']), hold('east', 20)).world).reason).toBe('unwanted-present'));

  it('is told to a screen reader, with where everything is', () =>
    expect(game.describe(play(byHand(['@rbRB']), hold('east', 15)).world, [])('en')).toBe(
      'Santa is at row 1, column 2. Queue: red heart. Someone at row 1, column 4 wants the red heart. ' +
        'Someone at row 1, column 5 wants the blue box. A blue box lies at row 1, column 3.',
    ));
});

describe('dealing', () => {
  it('puts everything on a square of its own that Santa can reach, however cramped the town', () => {
    const here = { x: 3, y: 3 };
    const roomy = roughTowns.filter((rows) => reachableFrom(rows, here).length >= 12);
    const astride = fc.record({ x: fc.integer({ min: 180, max: 239 }), y: fc.integer({ min: 180, max: 239 }) });
    const property = fc.property(roomy, astride, seeds, (rows, santa, seed) => {
      const dealt = deal(rows, santa, seed);
      const { visitor } = dealVisitor(rows, santa, dealt);
      const squares = [here, ...dealt.presents, ...dealt.people, ...(visitor ? [visitor] : [])].map(
        ({ x, y }) => `${x},${y}`,
      );
      expect(new Set(squares).size).toBe(squares.length);
      expect(reachableFrom(rows, here).map(({ x, y }) => `${x},${y}`)).toEqual(expect.arrayContaining(squares));
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  it('plans a town of 20 by 20 whose streets all join', () => {
    const property = fc.property(seeds, (seed) => {
      const { town, santa } = byHand(planTown(seed));
      expect([town.rows.length, town.rows[0].length]).toEqual([20, 20]);
      expect(reachableFrom(town.rows, squareOf(santa))).toHaveLength(town.rows.join('').split('.').length - 1);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a night', () => {
  const start = byHand({ rows: ['@......', '.#.#.#.', '.......', '.#.#.#.', '.......'], seed: 1, seconds: 600 });
  const turns = [];
  for (const input of playSanta(start)) turns.push(game.step(turns.at(-1)?.world ?? start, input));
  const all = (type) =>
    turns.flatMap(({ world, events }) =>
      events.filter((event) => event.type === type).map((event) => ({ ...event, world })),
    );

  it('brings three new presents after every three given', () => {
    expect(all('dealt')).toHaveLength(Math.floor(all('gave').length / 3));
    expect(all('dealt').every(({ world }) => world.presents.length === 3 && world.people.length === 3)).toBe(true);
  });

  it('brings the visitor half the time, wanting a present that still lies about', () => {
    expect(all('visitorCame').length / all('dealt').length).toBeCloseTo(0.5, 0.6);
    for (const { visitor, world } of all('visitorCame'))
      expect(world.presents.map(({ colour }) => colour)).toContain(visitor.colour);
  });

  it('pays far more for the visitor, and a little more for a streak', () => {
    const points = (isVisitor) =>
      new Set(
        all('gave')
          .filter((gift) => gift.isVisitor === isVisitor)
          .map((gift) => gift.points),
      );
    expect(points(false)).toEqual(new Set([100, 110, 120, 130, 140, 150]));
    expect(Math.min(...points(true))).toBeGreaterThanOrEqual(500);
  });

  it('sends the visitor home after twelve seconds', () => {
    const { world } = all('visitorCame')[0];
    expect(play(world, hold('', 718)).world.visitor).not.toBeNull();
    expect(types(play(world, hold('', 719)))).toContain('visitorLeft');
  });

  it('lasts its seconds and the 55 that rounds can win, and ends with a rank', () => {
    const { world } = turns.at(-1);
    expect(turns).toHaveLength((600 + 55) * 60);
    expect(game.explain(game.outcome(world).reason, world)('en')).toContain('Legend of the North');
  });

  it.each(controls.freePlay)('of free play ($id) is not won by standing still', ({ level }) =>
    expect(run(level(7), { presses: '-*18000' })).toMatchObject({ outcome: 'miss', reason: 'time-up' }),
  );
});

describe('a program', () => {
  const level = (board) => ({
    version: 1,
    id: 'a',
    game: 'santa',
    boards: [board],
    blocks: [...HEADINGS, 'take', 'give', 'until'],
  });
  const go = (action, squares = 1) => ({ action, with: [squares] });

  it.each([
    ['hit-house', ['@#', 'rR'], [go('east')]],
    ['hit-tree', ['@t', 'rR'], [go('east')]],
    ['hit-edge', ['@rR'], [go('west')]],
    ['nothing-here', ['@rR'], ['take']],
    ['nobody-here', ['@rR'], [go('east'), 'take', 'give']],
    ['empty-sack', ['@rR'], [go('east', 2), 'give']],
    ['wrong-present', { rows: ['@RB'], sack: ['blue', 'red'] }, [go('east'), 'give']],
    ['still-waiting', ['@rR'], [go('east'), 'take', go('east')]],
    ['out-of-presents', { rows: ['@R.'], sack: ['red'], target: 200 }, [go('east'), 'give']],
    ['all-delivered', ['@rR'], [go('east'), 'take', go('east'), 'give']],
    ['repeats', ['@rR'], [{ until: 'allDone', do: [go('east'), go('west')] }]],
  ])('can end with %s', (reason, board, program) => expect(run(level(board), program).reason).toBe(reason));

  it('is told which present was wanted, and which was first', () => {
    const world = game.start(game.readBoard({ rows: ['@RB'], sack: ['blue', 'red'] }), {});
    const { world: after } = play(world, [...hold('east', 15), ['give']]);
    expect(game.explain('wrong-present', after)('en')).toMatch(/want the red heart, but the blue box is first/);
  });

  it.each([
    [
      { rows: ['@rR', '##.'], houses: [{ row: 2, column: 1, width: 3, height: 1 }] },
      /house 1: row 2, column 3: .*on a street/,
    ],
    [
      { rows: ['@rR', '###'], houses: [{ row: 2, column: 1, width: 2, height: 2 }] },
      /row 3, column 1: .*outside the town/,
    ],
    [['@r#R'], /row 1, column 4: Santa cannot get here/],
    [['@rRR'], /row 1, column 4: There is no red heart/],
    [['@rR@'], /row 1, column 4: This is a second Santa/],
    [['@rRx'], /row 1, column 4: "x" is not a tile/],
    [['@r'], /Nobody wants a present/],
    [
      { rows: ['@rR'], visitor: { row: 1, column: 3, wants: 'red' } },
      /row 1, column 3: The visitor needs an empty street/,
    ],
    [{ rows: ['@....'], seed: 1 }, /can reach 5 squares/],
    [{ rows: ['@r'], seed: 1 }, /row 1, column 2: With a "seed"/],
  ])('has its bad board refused with the place: %j', (board, message) =>
    expect(() => puzzleOf(level(board))).toThrow(message),
  );
});
