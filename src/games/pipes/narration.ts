import { joined, type Phrase } from '../../core/text/catalogue.ts';
import { across, columnOf, HERO, rowOf, type Point } from './physics.ts';
import { texts } from './texts.ts';
import { STEP } from './vocabulary.ts';
import { enemiesLeft, scoreOf, starsLeft, waveNumber, type PipesEvent, type World } from './world.ts';

/** Waves are played for points, so their ending gives the score. */
export function explain(reason: string, world: World): Phrase {
  const why = texts(reason as Parameters<typeof texts>[0]);
  if (!world.board.waves) return why;
  const score = texts('finalScore', { score: scoreOf(world), wave: waveNumber(world) });
  return joined([world.lives ? why : texts('gameOver'), score]);
}

function news(world: World, event: PipesEvent): Phrase[] {
  switch (event.type) {
    case 'flipped':
    case 'recovered':
    case 'kicked':
    case 'powered':
    case 'hurt':
    case 'shower':
      return [texts(event.type)];
    case 'collected':
      return [texts(event.kind)];
    case 'wave':
      return [texts('wave', { number: waveNumber(world) })];
    default:
      return [];
  }
}

/** Where the nearest of `things` is, in the steps that the blocks take. */
function nearest(hero: Point, things: readonly Point[]): Phrase | undefined {
  const distance = ({ x, y }: Point): number => Math.abs(across(hero.x, x)) + Math.abs(y - hero.y);
  const [thing] = [...things].sort((a, b) => distance(a) - distance(b));
  if (!thing) return undefined;
  const steps = Math.round(across(hero.x, thing.x) / STEP);
  const side = steps ? texts(steps < 0 ? 'toLeft' : 'toRight', { count: Math.abs(steps) }) : texts('inLine');
  const isLevel = Math.abs(thing.y - hero.y) < HERO.height;
  return texts('bearing', { side, height: texts(isLevel ? 'level' : thing.y < hero.y ? 'higher' : 'lower') });
}

export function describe(world: World, events: readonly PipesEvent[]): Phrase {
  const hero = world.heroes[0]!;
  const inState = (wanted: string): Point[] => world.enemies.filter(({ state }) => state === wanted);
  const sights = [
    ['nearestEnemy', inState('walking')],
    ['nearestFlipped', inState('flipped')],
    ['nearestStar', world.pickups.filter(({ kind }) => kind === 'star')],
  ] as const;
  return joined([
    ...events.flatMap((event) => news(world, event)),
    texts('position', { row: rowOf(hero.y - 1) + 1, column: columnOf(hero.x) + 1 }),
    ...sights.flatMap(([key, things]) => {
      const where = nearest(hero, things);
      return where ? [texts(key, { where })] : [];
    }),
    world.board.goal === 'stars'
      ? texts('starsLeft', { count: starsLeft(world) })
      : texts('enemiesLeft', { count: enemiesLeft(world) }),
  ]);
}
