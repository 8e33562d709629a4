import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arena } from '../../../../src/games/pipes/arena.ts';
import { game } from '../../../../src/games/pipes/game.ts';
import { PIXEL } from '../../../../src/games/pipes/physics.ts';
import { after, eventsOf, rowsWith, stage, turnsOf } from './stage.ts';

const PIPE = '='.repeat(36);
const place = ({ x, y }) => [x / PIXEL, y / PIXEL];
const states = ({ enemies }) => enemies.map(({ state }) => state);

describe('the hero', () => {
  const open = stage({ 29: '.....1' });

  it('walks a pixel a tick', () => expect(place(after(open, 'right*10').heroes[0])).toEqual([54, 240]));
  it('wraps round the side', () => expect(place(after(open, 'left*50').heroes[0])).toEqual([282, 240]));
  it('stops at a wall', () =>
    expect(place(after(stage({ 29: '.....1..#' }), 'right*50').heroes[0])).toEqual([56, 240]));

  it('jumps 60 pixels high', () => {
    const heights = turnsOf(open, 'jump -*60').map(({ world }) => 240 - world.heroes[0].y / PIXEL);
    expect([Math.max(...heights), heights.at(-1)]).toEqual([60, 0]);
  });

  it('jumps once for one long press', () => expect(eventsOf(open, 'jump*200', 'jumped')).toHaveLength(1));
  it('takes a jump pressed just before landing', () =>
    expect(eventsOf(open, 'jump -*45 jump*6', 'jumped')).toHaveLength(2));

  it('can still jump just after leaving a ledge, but not later', () => {
    const ledge = stage({ 19: '.....1', 20: '======' });
    expect(eventsOf(ledge, 'right*14 jump', 'jumped')).toHaveLength(1);
    expect(eventsOf(ledge, 'right*22 jump', 'jumped')).toHaveLength(0);
  });

  it('comes back at the start after losing a life, safe for three seconds', () => {
    const world = stage({ 29: '.....1.d' }, { lives: 2 });
    const back = after(world, 'right*6 -*80');
    expect([back.lives, place(back.heroes[0])]).toEqual([1, [44, 240]]);
    expect(after(back, 'right*16 -*160').lives).toBe(1);
    expect(game.outcome(after(back, 'right*16 -*170'))).toEqual({ outcome: 'crash', reason: 'caught' });
  });

  it('never ends a tick inside a floor, on any stage, and the world stays plain JSON', () => {
    const slab = fc.tuple(fc.nat(35), fc.nat(26), fc.integer({ min: 1, max: 14 }), fc.constantFrom('=', '#', 'p'));
    const hold = fc.tuple(fc.subarray([...game.buttons]), fc.integer({ min: 1, max: 30 }));
    const check = (slabs, holds) => {
      const tiles = rowsWith({ 29: '.....1..............2' }).map((row) => [...row]);
      for (const [x, y, length, tile] of slabs) for (let at = x; at < x + length; at++) tiles[y][at % 36] = tile;
      tiles[28][30] = 'o';
      let world = game.start(game.readBoard({ rows: tiles.map((row) => row.join('')), waves: 9, lives: 99 }));
      for (const [input, ticks] of holds) {
        for (let tick = 0; tick < ticks; tick++) {
          world = game.step(world, input).world;
          for (const [x, y] of world.heroes.map(place)) {
            for (let row = Math.floor((y - 24) / 8); row * 8 < y; row++) {
              for (let column = Math.floor((x - 8) / 8); column * 8 < x + 8; column++) {
                if (/[=#p]/.test(tiles[row]?.[(column + 36) % 36] ?? '')) return false;
              }
            }
          }
        }
      }
      expect(JSON.parse(JSON.stringify(world))).toStrictEqual(world);
      return true;
    };
    const slabs = fc.array(slab, { minLength: 8, maxLength: 30 });
    fc.assert(fc.property(slabs, fc.array(hold, { minLength: 60, maxLength: 90 }), check), { seed: 3, numRuns: 60 });
  });
});

describe('the floor bump', () => {
  const under = stage({ 24: PIPE, 29: '.....1' });

  it('throws the middle tile at half the speed and its neighbours at a quarter, and stops the hero', () => {
    const { ripples, heroes } = after(under, 'jump -*3');
    const speed = (5 - 4 * 0.2) * PIXEL;
    const lifts = Object.fromEntries(ripples.map(({ x, lift }) => [x, lift]));
    expect(lifts).toEqual({ 4: speed / 4, 5: speed / 2, 6: speed / 4 });
    expect([heroes[0].vy, heroes[0].y / PIXEL]).toEqual([0, 224]);
  });

  it('lets the tiles fall back to rest under gravity', () => {
    const lifts = turnsOf(under, 'jump -*30').map(({ world }) => world.ripples.find(({ x }) => x === 5)?.lift ?? 0);
    expect(lifts.slice(3, 6)).toEqual([42, 42 + 38, 42 + 38 + 34]);
    expect(after(under, 'jump -*30').ripples).toEqual([]);
  });

  it('does not move a fixed block', () => {
    const world = after(stage({ 23: '.....d', 24: '#'.repeat(36), 29: '.....1' }), 'jump -*5');
    expect([world.ripples, states(world)]).toEqual([[], ['walking']]);
  });

  it('flips only an enemy that stands on a rising tile', () =>
    expect(states(after(stage({ 23: '......d..d', 24: PIPE, 29: '.....1' }), 'jump -*40'))).toEqual([
      'flipped',
      'walking',
    ]));

  it('works across the seam', () =>
    expect(states(after(stage({ 23: `${'.'.repeat(35)}d`, 24: PIPE, 29: '1' }), 'jump -*40'))).toEqual(['flipped']));

  it('bounces the other player', () =>
    expect(after(stage({ 23: '.....2', 24: PIPE, 29: '.....1' }), 'jump -*10').heroes[1].y / PIXEL).toBeLessThan(185));
});

describe('an enemy', () => {
  const flipped = after(stage({ 23: '.....d', 24: PIPE, 29: '.....1' }), 'jump -*3');

  it('gets up after 600 ticks', () => {
    expect(states(after(flipped, '-*599'))).toEqual(['flipped']);
    expect(states(after(flipped, '-*600'))).toEqual(['walking']);
  });

  it('gets up at a second bump', () => expect(states(after(flipped, '-*40 jump -*40'))).toEqual(['walking']));

  it('walks, drops off a ledge and wraps', () => {
    const [enemy] = after(stage({ 11: '....<', 12: '...===', 23: '.........1', 24: '........===' }), '-*100').enemies;
    expect(place(enemy)).toEqual([274, 240]);
  });

  it('turns round at a wall', () => expect(after(stage({ 29: '.1..#...<' }), '-*60').enemies[0].facing).toBe(1));

  it('goes down a drain and returns at the top', () => {
    const world = stage({ 4: '..........o', 29: '.1...>.u' });
    expect(eventsOf(world, '-*120', 'emerged').map(place)).toEqual([[84, 40]]);
  });

  it('returns from the sky after falling off a stage with no spout', () =>
    expect(eventsOf(stage({ 29: '.1...>', 30: '#######' }), '-*200', 'emerged').map(({ y }) => y)).toEqual([0]));

  it('bowls others over when kicked, each for twice the points', () =>
    expect(eventsOf(stage({ 29: '.1..x....d...d' }), 'right*12 -*60', 'kicked').map(({ points }) => points)).toEqual([
      100, 200, 400,
    ]));

  it('is worth the plain points again once the combo has lapsed', () => {
    const kicks = eventsOf(stage({ 29: '...x..1..x' }), 'right*10 -*300 left*20', 'kicked');
    expect(kicks.map(({ points }) => points)).toEqual([100, 100]);
  });

  it('turns to follow the hero if it is a snooper', () =>
    expect(after(stage({ 29: '.1.......s' }), '-*71').enemies[0].facing).toBe(-1));
});

describe('the power block', () => {
  const world = stage({ 11: '..d......h', 12: '#'.repeat(36), 24: '....ppp', 29: '.....1..........d' }, { charges: 1 });

  it('bumps every enemy', () => expect(states(after(world, 'jump -*40'))).toEqual(['flipped', 'flipped', 'flipped']));
  it('does nothing once it is spent', () => expect(eventsOf(world, 'jump -*40 jump -*40', 'powered')).toHaveLength(1));
});

describe('waves', () => {
  const started = (players, seed) => game.start(game.readBoard(arena(players, seed).boards[0]));
  /** The world once the wave in hand has been cleared and the next has begun. */
  function nextWave(world) {
    let next = { ...world, enemies: [] };
    while (next.wave === world.wave) next = game.step(next, []).world;
    return next;
  }

  it('grow, and bring new kinds of enemy', () => {
    let world = nextWave(started(1, 1));
    expect(world.enemies.map(({ kind }) => kind)).toEqual(['crawler', 'crawler', 'crawler']);
    while (world.wave < 6) world = nextWave(world);
    expect(world.enemies).toHaveLength(8);
    expect(world.enemies.map(({ kind }) => kind)).toContain('snooper');
  });

  it('pause for a shower of stars, a heart and a recharge after every third', () => {
    const world = after({ ...started(1, 1), wave: 3, lull: 0, charges: 0 }, '-');
    expect(world.pickups.map(({ kind }) => kind)).toEqual(['heart', ...Array(12).fill('star')]);
    expect(world.charges).toBe(3);
  });

  it('end free play for a player who stands still', () => {
    let world = started(1, 7);
    while (!game.outcome(world)) world = game.step(world, []).world;
    expect(game.outcome(world).outcome).not.toBe('win');
  });

  it('give each player their own buttons', () => {
    const world = started(2, 1);
    const moved = after(world, 'left+right2*5').heroes.map(({ x }, player) => (x - world.heroes[player].x) / PIXEL);
    expect(moved).toEqual([-5, 5]);
  });
});

describe('a pickup', () => {
  const taking = (kind, row) => {
    const world = stage({ 29: row });
    const [{ x, y }] = world.heroes;
    return { ...world, pickups: [...world.pickups, { kind, x, y, fades: 9 }] };
  };

  it('gives a life if it is a heart', () => expect(after(taking('heart', '.1'), '-').lives).toBe(2));
  it('freezes enemies if it is snow', () => expect(after(taking('snow', '.1...<'), '-*300').lives).toBe(1));
  it('lets enemies pass if it is a bubble', () => expect(after(taking('bubble', '.1...<'), '-*300').lives).toBe(1));
  it('does neither if it is a star', () => expect(after(taking('star', '.1...<'), '-*100').lives).toBe(0));
});
