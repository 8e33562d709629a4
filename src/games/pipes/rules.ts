import { TICKS_A_SECOND, type Ending, type Input, type StepResult } from '../../core/engine/game.ts';
import { Random } from '../../core/engine/random.ts';
import { moveRipples } from './bumps.ts';
import { bowl, collect, meetEnemies } from './contacts.ts';
import { moveEnemies } from './enemies.ts';
import { moveHero } from './heroes.ts';
import { fadePickups, runWaves } from './waves.ts';
import { countDown, enemiesLeft, starsLeft, type NextWorld, type PipesEvent, type Tick, type World } from './world.ts';

export function step(before: World, input: Input): StepResult<World, PipesEvent> {
  const world: NextWorld = {
    ...before,
    heroes: before.heroes.map((hero) => ({ ...hero })),
    enemies: before.enemies.map((enemy) => ({ ...enemy })),
    frost: countDown(before.frost),
    combo: before.comboTicks > 1 ? before.combo : 0,
    comboTicks: countDown(before.comboTicks),
    tick: before.tick + 1,
  };
  const tick: Tick = { world, random: new Random(world.seed), events: [] };
  for (const hero of world.heroes) moveHero(tick, hero, input);
  moveEnemies(tick);
  moveRipples(tick);
  fadePickups(tick);
  bowl(tick);
  for (const hero of world.heroes) {
    if (hero.away) continue;
    collect(tick, hero);
    meetEnemies(tick, hero);
  }
  runWaves(tick);
  world.seed = tick.random.seed;
  return { world, events: tick.events };
}

export function isDone(world: World): boolean {
  const { goal, waves } = world.board;
  if (goal === 'stars') return !starsLeft(world);
  if (world.wave < waves) return false;
  return goal === 'kick'
    ? !enemiesLeft(world)
    : world.enemies.every(({ state }) => state === 'flipped' || state === 'kicked');
}

export const ticksLeft = ({ board, tick }: World): number => board.seconds * TICKS_A_SECOND - tick;

const WINS = { kick: 'all-kicked', flip: 'all-flipped', stars: 'all-stars' };

/** Nothing that a hero set going is still on the move. */
export const isCalm = ({ heroes, enemies, ripples }: World): boolean =>
  !ripples.length &&
  heroes.every(({ grounded, away }) => grounded && !away) &&
  enemies.every(({ state, grounded }) => state !== 'kicked' && (state !== 'flipped' || grounded));

/** A win waits for calm, so the last bump or kick is seen to its end. No accident in that time takes it away. */
export function outcome(world: World): Ending | null {
  const isOver = !world.lives || ticksLeft(world) <= 0 || (isDone(world) && isCalm(world));
  return isOver ? conclude(world) : null;
}

export function conclude(world: World): Ending {
  if (isDone(world)) return { outcome: 'win', reason: WINS[world.board.goal] };
  if (!world.lives) return { outcome: 'crash', reason: world.mishap === 'fell' ? 'fell' : 'caught' };
  return { outcome: 'miss', reason: ticksLeft(world) > 0 ? shortfall(world) : 'out-of-time' };
}

function shortfall({ board, enemies, mishap }: World): string {
  if (board.goal === 'stars') return 'stars-left';
  const hasGotUp = enemies.some(({ state, anger }) => state === 'walking' && anger);
  if (hasGotUp && (mishap === 'bumped-twice' || mishap === 'got-up')) return mishap;
  return board.goal === 'kick' && enemies.some(({ state }) => state === 'flipped') ? 'not-kicked' : 'not-flipped';
}
