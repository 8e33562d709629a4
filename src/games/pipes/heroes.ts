import type { Input } from '../../core/engine/game.ts';
import { bumpFloor } from './bumps.ts';
import { advance, fall, HEIGHT, HERO, leap, PIXEL, type Mutable } from './physics.ts';
import { countDown, heroAtStart, note, type Hero, type Tick } from './world.ts';

/** Each player's buttons. */
export const BUTTONS = [
  { left: 'left', right: 'right', jump: 'jump' },
  { left: 'left2', right: 'right2', jump: 'jump2' },
] as const;

const WALK_SPEED = PIXEL;
const JUMP_SPEED = 5 * PIXEL;
/** A jump pressed this much too early, or too late off a ledge, still counts. */
const GRACE_TICKS = 6;
export const AWAY_TICKS = 80;
const REVIVAL_SHIELD = 180;

export function moveHero(tick: Tick, hero: Mutable<Hero>, input: Input): void {
  if (hero.away) return waitToReturn(tick, hero);
  const { rows } = tick.world.board;
  const buttons = BUTTONS[hero.player]!;
  const right = input.includes(buttons.right);
  hero.shield = countDown(hero.shield);
  hero.walking = right !== input.includes(buttons.left);
  if (hero.walking) {
    hero.facing = right ? 1 : -1;
    advance(rows, hero, HERO, WALK_SPEED);
  }
  jump(tick, hero, input.includes(buttons.jump));
  const wasGrounded = hero.grounded;
  const impact = fall(rows, hero, HERO);
  if (impact) bumpFloor(tick, hero, impact);
  if (hero.grounded && !wasGrounded) note(tick, 'landed', hero);
  if (hero.y >= HEIGHT + HERO.height) loseLife(tick, hero, 'fell');
}

/** One press is one jump: a second bump would put a flipped enemy back on its feet. */
function jump(tick: Tick, hero: Mutable<Hero>, isHeld: boolean): void {
  hero.jumpHeld = isHeld ? hero.jumpHeld + 1 : 0;
  hero.footing = hero.grounded ? GRACE_TICKS : countDown(hero.footing);
  if (!isHeld || hero.jumpHeld > GRACE_TICKS || !hero.footing) return;
  hero.jumpHeld = GRACE_TICKS;
  hero.footing = 0;
  leap(hero, JUMP_SPEED);
  note(tick, 'jumped', hero);
}

export function loseLife(tick: Tick, hero: Mutable<Hero>, cause: 'caught' | 'fell'): void {
  const { world } = tick;
  world.lives = countDown(world.lives);
  world.mishap = cause;
  hero.away = AWAY_TICKS;
  hero.walking = false;
  note(tick, 'hurt', hero);
}

function waitToReturn(tick: Tick, hero: Mutable<Hero>): void {
  if (--hero.away) return;
  Object.assign(hero, heroAtStart(tick.world.board, hero.player), { score: hero.score, shield: REVIVAL_SHIELD });
  note(tick, 'revived', hero);
}
