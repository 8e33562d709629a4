import {
  ENEMY,
  GRAVITY,
  HERO,
  PIXEL,
  TILE,
  across,
  columnOf,
  leap,
  rowOf,
  type Body,
  type Mutable,
  type Size,
} from './physics.ts';
import { FLIPPED_TICKS, note, type Enemy, type Hero, type Tick } from './world.ts';

/** The three points of the head, and the part of the hero's speed that the tile over each is given. */
const HEAD_POINTS = [
  { offset: 0, share: 1 / 2 },
  { offset: -HERO.halfWidth, share: 1 / 4 },
  { offset: HERO.halfWidth - 1, share: 1 / 4 },
];
const JOLT_SPEED = 2.4 * PIXEL;
/** Longer than any tile rises. */
const JOLT_TICKS = 14;
const MOST_ANGER = 2;

/** The hero's head has hit the row above it at `speed`. */
export function bumpFloor(tick: Tick, hero: Hero, speed: number): void {
  const { world } = tick;
  const head = { x: hero.x, y: hero.y - HERO.height };
  const y = rowOf(head.y) - 1;
  const thrown: number[] = [];
  let hitsPower = false;
  for (const { offset, share } of HEAD_POINTS) {
    const x = columnOf(hero.x + offset);
    const tile = world.board.rows[y]![x];
    hitsPower ||= tile === 'p';
    if (tile !== '=' || thrown.includes(x)) continue;
    thrown.push(x);
    const old = world.ripples.find((ripple) => ripple.x === x && ripple.y === y);
    const others = world.ripples.filter((ripple) => ripple !== old);
    world.ripples = [...others, { x, y, lift: old?.lift ?? 0, vy: -speed * share }];
  }
  if (hitsPower && world.charges) {
    world.charges--;
    note(tick, 'powered', head);
    for (const enemy of world.enemies) jolt(tick, enemy);
  } else {
    note(tick, thrown.length ? 'bumped' : 'knocked', head);
  }
}

/** Thrown tiles jolt whoever stands on them while they rise, and fall back to rest. */
export function moveRipples(tick: Tick): void {
  const { world } = tick;
  if (!world.ripples.length) return;
  const isLifted = (body: Body, { halfWidth }: Size): boolean =>
    body.grounded &&
    world.ripples.some(
      ({ x, y, vy }) =>
        vy < 0 && y * TILE === body.y && Math.abs(across(body.x, (x + 0.5) * TILE)) < halfWidth + TILE / 2,
    );
  for (const enemy of world.enemies) if (isLifted(enemy, ENEMY)) jolt(tick, enemy);
  for (const hero of world.heroes) if (!hero.away && isLifted(hero, HERO)) leap(hero, JOLT_SPEED);
  world.ripples = world.ripples
    .map(({ x, y, lift, vy }) => ({ x, y, lift: lift - vy, vy: vy + GRAVITY }))
    .filter(({ lift }) => lift > 0);
}

function jolt(tick: Tick, enemy: Mutable<Enemy>): void {
  if (enemy.jolted || enemy.state === 'waiting' || enemy.state === 'kicked') return;
  enemy.jolted = JOLT_TICKS;
  leap(enemy, JOLT_SPEED);
  if (enemy.state === 'flipped') return getUp(tick, enemy, 'bumped-twice');
  enemy.state = 'flipped';
  enemy.timer = FLIPPED_TICKS;
  note(tick, 'flipped', enemy);
}

export function getUp(tick: Tick, enemy: Mutable<Enemy>, cause: 'bumped-twice' | 'got-up'): void {
  enemy.state = 'walking';
  enemy.timer = 0;
  enemy.anger = Math.min(MOST_ANGER, enemy.anger + 1);
  tick.world.mishap = cause;
  note(tick, 'recovered', enemy);
}
