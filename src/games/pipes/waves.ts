import { cellsWith } from '../../core/engine/grid.ts';
import { WARNING_TICKS } from './enemies.ts';
import { feetAt, hasRoom, HEIGHT, HERO, TILE, WIDTH, type Point } from './physics.ts';
import {
  LULL_TICKS,
  enemiesLeft,
  newEnemy,
  note,
  waveNumber,
  type EnemyKind,
  type Pickup,
  type Tick,
} from './world.ts';

/** One more kind joins in every second wave. */
const CAST: readonly EnemyKind[] = ['crawler', 'zipper', 'hopper', 'snooper'];
const PRIZES: readonly Pickup['kind'][] = ['star', 'star', 'star', 'star', 'star', 'snow', 'bubble'];
const PRIZE_TICKS = 600;
export const SHOWER = { every: 3, stars: 12, ticks: 840 };
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };

export function runWaves(tick: Tick): void {
  const { world } = tick;
  if (world.lull) {
    if (!world.pickups.length) world.lull = Math.min(world.lull, LULL_TICKS);
    if (!--world.lull) beginWave(tick);
  } else if (world.wave && enemiesLeft(world)) {
    hurry(tick);
  } else if (world.wave < world.board.waves) {
    endWave(tick);
  }
}

function beginWave(tick: Tick): void {
  const { world, random } = tick;
  world.wave++;
  const number = waveNumber(world);
  const cast = CAST.slice(0, 1 + Math.floor(number / 2));
  const count = Math.min(16, 2 + number + 2 * (world.heroes.length - 1));
  const gap = Math.max(100, 250 - 10 * number);
  for (let index = 0; index < count; index++) {
    const kind = index === 1 ? cast.at(-1)! : random.pick(cast);
    const enemy = newEnemy(kind, world.spouts[index % world.spouts.length]!);
    world.enemies.push({ ...enemy, state: 'waiting', timer: WARNING_TICKS + index * gap });
  }
  note(tick, 'wave', MIDDLE);
}

/** No dull moments: an empty stage brings the next enemy on, and the last of a wave speeds up. */
function hurry({ world }: Tick): void {
  const left = world.enemies.filter(({ state }) => state !== 'kicked');
  if (left.length === 1) left[0]!.anger ||= 1;
  if (left.every(({ state, timer }) => state === 'waiting' && timer > WARNING_TICKS)) left[0]!.timer = WARNING_TICKS;
}

/** After every third wave come a shower of stars, a heart, and a full power block. */
function endWave(tick: Tick): void {
  const { world } = tick;
  world.lull = LULL_TICKS;
  if (world.wave % SHOWER.every) return;
  const places = tick.random.shuffled(perches(tick)).slice(0, SHOWER.stars + 1);
  const shower = places.map((at, index): Pickup => ({ ...at, kind: index ? 'star' : 'heart', fades: SHOWER.ticks }));
  world.pickups = [...world.pickups, ...shower];
  world.lull = SHOWER.ticks;
  world.charges = world.board.charges;
  note(tick, 'shower', MIDDLE);
}

export function dropPrize(tick: Tick): void {
  const { world, random } = tick;
  const places = perches(tick);
  if (!places.length) return;
  world.pickups = [...world.pickups, { ...random.pick(places), kind: random.pick(PRIZES), fades: PRIZE_TICKS }];
}

/** The free places for a pickup: just over every third tile of floor that a hero could stand on. */
function perches({ world: { board, pickups } }: Tick): Point[] {
  return cellsWith(board.rows, '=#')
    .filter(({ x, y }) => x % 3 === 1 && y * TILE > 2 * HERO.height)
    .map(({ x, y }) => feetAt({ x, y: y - 1 }))
    .filter((feet) => hasRoom(board.rows, feet, HERO))
    .map(({ x, y }) => ({ x, y: y - TILE }))
    .filter(({ x, y }) => !pickups.some((pickup) => pickup.x === x && pickup.y === y));
}

export function fadePickups({ world }: Tick): void {
  if (world.pickups.every(({ fades }) => fades === null)) return;
  world.pickups = world.pickups
    .map((pickup) => (pickup.fades === null ? pickup : { ...pickup, fades: pickup.fades - 1 }))
    .filter(({ fades }) => fades !== 0);
}
