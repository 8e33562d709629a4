import { getUp } from './bumps.ts';
import {
  ENEMY,
  HEIGHT,
  PIXEL,
  across,
  advance,
  columnOf,
  fall,
  leap,
  opposite,
  rowOf,
  towardsMiddle,
  type Mutable,
} from './physics.ts';
import { countDown, note, waveNumber, type Enemy, type EnemyKind, type Tick, type World } from './world.ts';

/** In twentieths of a pixel a tick. The hero's is 20. */
const SPEEDS: Record<EnemyKind, number> = { dozer: 0, crawler: 10, hopper: 13, snooper: 10, zipper: 17 };
const SPEED_OF_ANGER = 3;
const FASTEST = 26;
const SLIDE_SPEED = 3 * PIXEL;
const HOP = { speed: 2.2 * PIXEL, every: 56 };
const SNOOP_EVERY = 70;
/** An enemy shows in its spout for this long before it drops out. */
export const WARNING_TICKS = 60;

export function moveEnemies(tick: Tick): void {
  const { world } = tick;
  for (const enemy of world.enemies) {
    enemy.jolted = countDown(enemy.jolted);
    if (enemy.state === 'waiting') {
      wait(tick, enemy);
      continue;
    }
    if (enemy.state === 'kicked') slide(tick, enemy);
    else if (enemy.state === 'flipped' && !--enemy.timer) getUp(tick, enemy, 'got-up');
    else if (enemy.state === 'walking' && !world.frost) walk(world, enemy);
    fall(world.board.rows, enemy, ENEMY);
    if (enemy.state !== 'kicked' && hasLeft(world, enemy)) returnToTop(tick, enemy);
  }
  world.enemies = world.enemies.filter(({ state, timer }) => state !== 'kicked' || timer > 0);
}

function wait(tick: Tick, enemy: Mutable<Enemy>): void {
  if (--enemy.timer) return;
  enemy.state = 'walking';
  note(tick, 'emerged', enemy);
}

function slide(tick: Tick, enemy: Mutable<Enemy>): void {
  if (!advance(tick.world.board.rows, enemy, ENEMY, SLIDE_SPEED)) enemy.facing = opposite(enemy.facing);
  if (!--enemy.timer) note(tick, 'popped', enemy);
}

function walk(world: World, enemy: Mutable<Enemy>): void {
  enemy.timer++;
  if (enemy.kind === 'dozer') return;
  if (enemy.kind === 'snooper' && enemy.timer % SNOOP_EVERY === 0) faceHero(world, enemy);
  if (enemy.kind === 'hopper' && enemy.grounded) {
    if (enemy.timer % HOP.every === 0) leap(enemy, HOP.speed);
    return;
  }
  const pace = Math.floor(waveNumber(world) / 3) + enemy.anger * SPEED_OF_ANGER;
  const speed = Math.min(FASTEST, SPEEDS[enemy.kind] + pace);
  if (!advance(world.board.rows, enemy, ENEMY, speed)) enemy.facing = opposite(enemy.facing);
}

function faceHero({ heroes }: World, enemy: Mutable<Enemy>): void {
  const hero = heroes.find(({ y, away }) => !away && y === enemy.y);
  if (hero) enemy.facing = across(enemy.x, hero.x) < 0 ? -1 : 1;
}

const hasLeft = ({ board }: World, { x, y, state }: Enemy): boolean =>
  y >= HEIGHT + ENEMY.height || (state === 'walking' && board.rows[rowOf(y - 1)]?.[columnOf(x)] === 'u');

/** Down a drain or off the bottom, it comes back through a spout or, with none, out of the sky. */
function returnToTop(tick: Tick, enemy: Mutable<Enemy>): void {
  const { spouts } = tick.world;
  note(tick, 'drained', enemy);
  const { x, y } = spouts.length ? tick.random.pick(spouts) : { x: enemy.x, y: 0 };
  Object.assign(enemy, { x, y, vy: 0, grounded: false, facing: towardsMiddle(x) });
  enemy.state = 'waiting';
  enemy.timer = WARNING_TICKS;
}
