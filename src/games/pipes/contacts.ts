import { MOST_LIVES } from './board.ts';
import { loseLife } from './heroes.ts';
import { across, ENEMY, HERO, PIXEL, type Mutable, type Point, type Side } from './physics.ts';
import { dropPrize } from './waves.ts';
import type { Enemy, Hero, Tick } from './world.ts';

const SLIDE_TICKS = 36;
export const COMBO_TICKS = 240;
const KICK_POINTS = [100, 200, 400, 800];
const PICKUP_POINTS = 50;
const FROST_TICKS = 360;
const BUBBLE_TICKS = 480;
/** Enemies must be this far into the hero to hurt, so a near miss is a miss. */
const MERCY = 4 * PIXEL;

const touches = (hero: Hero, { x, y }: Point, margin = 0): boolean =>
  Math.abs(across(hero.x, x)) < HERO.halfWidth + ENEMY.halfWidth - margin &&
  hero.y > y - ENEMY.height + margin &&
  hero.y - HERO.height + margin < y;

export function meetEnemies(tick: Tick, hero: Mutable<Hero>): void {
  for (const enemy of tick.world.enemies) {
    if (enemy.state === 'flipped' && touches(hero, enemy)) {
      kick(tick, enemy, hero.player, across(hero.x, enemy.x) < 0 ? -1 : 1);
    }
  }
  const isCaught = tick.world.enemies.some((enemy) => enemy.state === 'walking' && touches(hero, enemy, MERCY));
  if (isCaught && !hero.shield) loseLife(tick, hero, 'caught');
}

/** A kicked enemy bowls over any other in its way. */
export function bowl(tick: Tick): void {
  const { enemies } = tick.world;
  for (const ball of enemies) {
    if (ball.state !== 'kicked') continue;
    for (const pin of enemies) {
      const isInPlay = pin.state === 'walking' || pin.state === 'flipped';
      const isHit = Math.abs(across(ball.x, pin.x)) < 2 * ENEMY.halfWidth && Math.abs(ball.y - pin.y) < ENEMY.height;
      if (isInPlay && isHit) kick(tick, pin, ball.kicker, ball.facing);
    }
  }
}

function kick(tick: Tick, enemy: Mutable<Enemy>, player: number, side: Side): void {
  const { world } = tick;
  enemy.state = 'kicked';
  enemy.timer = SLIDE_TICKS;
  enemy.facing = side;
  enemy.kicker = player;
  world.combo++;
  world.comboTicks = COMBO_TICKS;
  const points = KICK_POINTS[Math.min(world.combo, KICK_POINTS.length) - 1]!;
  world.heroes[player]!.score += points;
  tick.events.push({ type: 'kicked', x: enemy.x, y: enemy.y, points, combo: world.combo });
  if (world.wave) dropPrize(tick);
}

export function collect({ world, events }: Tick, hero: Mutable<Hero>): void {
  const pickup = world.pickups.find((pickup) => touches(hero, pickup));
  if (!pickup) return;
  const { x, y, kind } = pickup;
  world.pickups = world.pickups.filter((other) => other !== pickup);
  hero.score += PICKUP_POINTS;
  if (kind === 'heart') world.lives = Math.min(MOST_LIVES, world.lives + 1);
  if (kind === 'snow') world.frost = FROST_TICKS;
  if (kind === 'bubble') hero.shield = BUBBLE_TICKS;
  events.push({ type: 'collected', x, y, kind, points: PICKUP_POINTS });
}
