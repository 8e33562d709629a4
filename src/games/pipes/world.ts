import { cellsWith, type Cell } from '../../core/engine/grid.ts';
import type { Random, Seed } from '../../core/engine/random.ts';
import { ANY_ENEMY, ENEMY_TILES, HERO_TILES, withDefaults, type Board } from './board.ts';
import { ENEMY, feetAt, hasFloor, towardsMiddle, type Body, type Mutable, type Point } from './physics.ts';

/** How long a flipped enemy lies on its back. */
export const FLIPPED_TICKS = 600;
/** The pause before a wave. */
export const LULL_TICKS = 90;

export interface Hero extends Body {
  readonly player: number;
  readonly score: number;
  readonly walking: boolean;
  /** Ticks for which the jump button has been down. */
  readonly jumpHeld: number;
  /** Ticks left in which a hero who has walked off a ledge may still jump. */
  readonly footing: number;
  /** Ticks left until a hero who lost a life comes back. */
  readonly away: number;
  /** Ticks left in which no enemy can hurt. */
  readonly shield: number;
}

export type EnemyKind = (typeof ENEMY_TILES)[keyof typeof ENEMY_TILES];

export interface Enemy extends Body {
  readonly kind: EnemyKind;
  /** A `waiting` enemy is inside a spout. A `kicked` one slides away, and takes along any that it hits. */
  readonly state: 'waiting' | 'walking' | 'flipped' | 'kicked';
  /** Ticks left in this state or, while walking, ticks spent in it. */
  readonly timer: number;
  /** Ticks left in which the bump that it just took cannot count again. */
  readonly jolted: number;
  /** 0, 1 or 2. Each makes it faster. */
  readonly anger: number;
  /** The player who kicked it. */
  readonly kicker: number;
}

/** A pipe tile that has been thrown up. Only its picture moves: the floor stays where it was. */
interface Ripple extends Cell {
  readonly lift: number;
  readonly vy: number;
}

export interface Pickup extends Point {
  readonly kind: 'star' | 'heart' | 'snow' | 'bubble';
  /** Ticks left. Null for a star that is part of the board. */
  readonly fades: number | null;
}

export interface World {
  readonly board: Required<Board>;
  readonly spouts: readonly Point[];
  readonly seed: Seed;
  readonly heroes: readonly Hero[];
  readonly enemies: readonly Enemy[];
  readonly ripples: readonly Ripple[];
  readonly pickups: readonly Pickup[];
  /** The players share their lives, so neither has to sit and watch. */
  readonly lives: number;
  readonly charges: number;
  /** The waves begun so far. */
  readonly wave: number;
  /** Ticks left until the next wave. */
  readonly lull: number;
  /** Ticks left in which enemies stand still. */
  readonly frost: number;
  /** Kicks in quick succession, and the ticks left to add another. */
  readonly combo: number;
  readonly comboTicks: number;
  /** The last thing that went wrong, so that an ending can name it. */
  readonly mishap: 'caught' | 'fell' | 'bumped-twice' | 'got-up' | null;
  readonly tick: number;
}

export type PipesEvent = Point &
  (
    | { readonly type: 'jumped' | 'landed' | 'bumped' | 'knocked' | 'powered' | 'hurt' | 'revived' }
    | { readonly type: 'flipped' | 'recovered' | 'emerged' | 'drained' | 'popped' | 'wave' | 'shower' }
    | { readonly type: 'kicked'; readonly points: number; readonly combo: number }
    | { readonly type: 'collected'; readonly points: number; readonly kind: Pickup['kind'] }
  );

/** The next world while a tick works it out. */
export interface NextWorld extends Mutable<World> {
  heroes: Mutable<Hero>[];
  enemies: Mutable<Enemy>[];
}

export interface Tick {
  readonly world: NextWorld;
  readonly random: Random;
  readonly events: PipesEvent[];
}

export function note({ events }: Tick, type: Exclude<PipesEvent['type'], 'kicked' | 'collected'>, at: Point): void {
  events.push({ type, x: at.x, y: at.y });
}

export const countDown = (ticks: number): number => Math.max(0, ticks - 1);

export const scoreOf = ({ heroes }: World): number => heroes.reduce((sum, { score }) => sum + score, 0);

/** The number that the wave goes by, which sets how hard it is. */
export const waveNumber = ({ board, wave }: World): number => board.firstWave + Math.max(0, wave - 1);

export const enemiesLeft = ({ enemies }: World): number => enemies.filter(({ state }) => state !== 'kicked').length;

export const starsLeft = ({ pickups }: World): number => pickups.filter(({ fades }) => fades === null).length;

export function heroAtStart({ rows }: Board, player: number): Hero {
  const feet = feetAt(cellsWith(rows, HERO_TILES[player]!)[0]!);
  const body = { ...feet, vy: 0, facing: player ? -1 : 1, grounded: true } as const;
  return { ...body, player, score: 0, walking: false, jumpHeld: 0, footing: 0, away: 0, shield: 0 };
}

export function newEnemy(kind: EnemyKind, { x, y }: Point): Enemy {
  const body = { x, y, vy: 0, facing: towardsMiddle(x), grounded: false };
  return { ...body, kind, state: 'walking', timer: 0, jolted: 0, anger: 0, kicker: 0 };
}

function enemyAt({ rows }: Board, cell: Cell): Enemy {
  const tile = rows[cell.y]![cell.x] as keyof typeof ENEMY_TILES;
  const enemy = { ...newEnemy(ENEMY_TILES[tile], feetAt(cell)), grounded: hasFloor(rows, feetAt(cell), ENEMY) };
  if (tile === 'x') return { ...enemy, state: 'flipped', timer: FLIPPED_TICKS };
  return tile === '<' || tile === '>' ? { ...enemy, facing: tile === '<' ? -1 : 1 } : enemy;
}

export function start(given: Board): World {
  const board = withDefaults(given);
  const { rows } = board;
  return {
    board,
    spouts: cellsWith(rows, 'o').map(feetAt),
    seed: board.seed,
    heroes: cellsWith(rows, HERO_TILES).map((_, player) => heroAtStart(board, player)),
    enemies: cellsWith(rows, ANY_ENEMY).map((cell) => enemyAt(board, cell)),
    ripples: [],
    pickups: cellsWith(rows, '*').map((cell) => ({ ...feetAt(cell), kind: 'star', fades: null })),
    lives: board.lives,
    charges: board.charges,
    wave: 0,
    lull: board.waves ? LULL_TICKS : 0,
    frost: 0,
    combo: 0,
    comboTicks: 0,
    mishap: null,
    tick: 0,
  };
}
