import { describe, expect, it } from 'vitest';
import { run } from '../../../../src/engine.ts';
import { controls } from '../../../../src/games/sokoban/controls.ts';
import { game } from '../../../../src/games/sokoban/game.ts';
import { readLurd, writeLurd } from '../../../../src/games/sokoban/lurd.ts';
import { routeTo } from '../../../../src/games/sokoban/route.ts';
import { stuckBoxes } from '../../../../src/games/sokoban/stuck.ts';
import { start } from '../../../../src/games/sokoban/world.ts';

const level = (rows, more = {}) => ({ version: 1, id: 'try', game: 'sokoban', boards: [rows], ...more });
const corridor = (row) => ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)];
const after = (row, ...program) => run(level(corridor(row)), program).boards[0].rows[1].slice(1, -1);
const ROOM = ['######', '#    #', '#@$ .#', '#    #', '######'];

describe('the rules', () => {
  it('walks on floor and goals', () => expect(after('@ .$ ', 'east', 'east')).toBe('  +$ '));
  it('pushes one box', () => expect(after('@$ .', 'east')).toBe(' @$.'));
  it('pushes a box off a goal', () => expect(after('@* $.', 'east')).toBe(' +$$.'));
  it('cannot push two boxes', () => expect(after('@$$..', 'east')).toBe('@$$..'));
  it('cannot push a box into a wall', () => expect(after('.@$', 'east')).toBe('.@$'));
  it('never pulls', () => expect(after(' @$.', 'west')).toBe('@ $.'));

  it('spends a blocked move and goes on', () =>
    expect(run(level(corridor('@$.')), ['north', 'west', 'east']).boards[0]).toMatchObject({
      outcome: 'win',
      actions: 3,
    }));

  it('is won the moment every box is on a goal', () => expect(after('@$. ', 'east', 'east')).toBe(' @* '));

  it('tells a stuck box from one that is not there yet', () => {
    expect(run(level(ROOM), ['east']).reason).toBe('boxes-left');
    expect(run(level(ROOM), ['south', 'east', 'north']).reason).toBe('box-stuck');
  });

  it('sees that pushing a box to and fro never ends', () => {
    const rows = ['########', '#      #', '# @$   #', '#     .#', '########'];
    const round = readLurd('RurrdLulld').flat();
    const result = run(level(rows, { blocks: [...game.buttons, 'until'] }), [{ until: 'allOnGoals', do: round }]);
    expect(result.reason).toBe('repeats');
    expect(result.boards[0].actions).toBeLessThan(100);
  });

  it('answers questions about the squares beside the player', () => {
    const world = start(['#####', '#+$ #', '#   #', '#####']);
    const holding = Object.keys(game.conditions).filter((name) => game.conditions[name].holds(world));
    expect(holding).toEqual(['onGoal', 'pathSouth', 'boxEast']);
  });

  it('says aloud that a push has stuck a box', () => {
    const { world, events } = game.step(start(corridor('.@$ ')), ['east']);
    expect(game.describe(world, events)('en')).toMatch(/stuck.*Row 2, column 4\. One box to go/);
  });
});

describe('stuck boxes', () => {
  const stuck = (...rows) => stuckBoxes(rows).map(({ x, y }) => `${x},${y}`);

  it('marks a box in a corner', () => expect(stuck('#####', '#$  #', '#  .#', '#####')).toEqual(['1,1']));
  it('marks a box along a wall with no goal', () => expect(stuck('#####', '# $ #', '#  .#', '#####')).toEqual(['2,1']));
  it('leaves a box along a wall with a goal', () => expect(stuck('#####', '# $.#', '#   #', '#####')).toEqual([]));
  it('marks two boxes that lock each other', () => expect(stuck('######', '#.$$.#', '######')).toEqual(['2,1', '3,1']));
  it('marks a box whose only goal is filled for good', () =>
    expect(stuck('######', '# $ *#', '#  . #', '#    #', '######')).toEqual(['2,1']));
  it('marks only the loose boxes of a locked square', () =>
    expect(stuck('######', '#.   #', '# ** #', '# *$ #', '#    #', '######')).toEqual(['3,3']));
});

describe('a tap', () => {
  const world = start(['#######', '#  #  #', '#@$ $.#', '#  # .#', '#######']);

  it('walks the shortest way round boxes', () => expect(routeTo(start(ROOM), { x: 3, y: 2 })).toHaveLength(4));
  it('pushes a box beside the player', () => expect(routeTo(world, { x: 2, y: 2 })).toEqual(['east']));
  it('on the player does nothing', () => expect(routeTo(world, { x: 1, y: 2 })).toEqual([]));
  it.each([
    ['a wall', 3, 1],
    ['a square that boxes cut off', 5, 1],
    ['a box far away', 4, 2],
    ['the water', -1, 2],
  ])('on %s is refused', (_, x, y) => expect(routeTo(world, { x, y })).toBeNull());
});

describe('LURD', () => {
  const inputs = readLurd('ludrr');

  it('has capitals for pushes, and leaves out blocked moves', () =>
    expect(writeLurd(start(ROOM), inputs)).toBe('udRR'));

  it('gives the counts under the board', () =>
    expect(controls.status(start(ROOM), { start: start(ROOM), inputs })('en')).toBe('4 moves · 2 pushes'));

  it.each(['RRudud', 'rr UD\r\nud\n', '2R2(ud)', 'Solution (6/2):\nRRudud', 'ＲＲudud'])('reads %j', (text) =>
    expect(readLurd(text)).toEqual(readLurd('rrudud')),
  );

  it.each([
    ['rrx', /Letter 3, "x"/],
    [' ', /no moves/],
    ['2(ud', /run-length/],
    ['rr3', /run-length/],
    ['999(999(999r))', /216000/],
  ])('refuses %j', (text, message) => expect(() => readLurd(text)).toThrow(message));
});
