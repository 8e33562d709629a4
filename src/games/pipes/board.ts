import * as v from 'valibot';
import { TICKS_A_SECOND } from '../../core/engine/game.ts';
import { cellsWith, type Cell } from '../../core/engine/grid.ts';
import { readGrid, squareAt } from '../../core/input/grid.ts';
import { refuse } from '../../core/input/input-error.ts';
import { checked, oneOf, wholeNumber } from '../../core/input/json.ts';
import { LIMITS } from '../../core/input/limits.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { COLUMNS, ENEMY, feetAt, hasFloor, hasRoom, HERO, ROWS, type Rows } from './physics.ts';
import { texts } from './texts.ts';

export const HERO_TILES = '12';
export const ENEMY_TILES = {
  '<': 'crawler',
  '>': 'crawler',
  x: 'crawler',
  d: 'dozer',
  z: 'zipper',
  h: 'hopper',
  s: 'snooper',
} as const;
export const ANY_ENEMY = Object.keys(ENEMY_TILES).join('');
/** Air, pipe, block, power block, spout, drain and star come first. */
const TILES = `.=#pou*${HERO_TILES}${ANY_ENEMY}`;

const GOALS = ['kick', 'flip', 'stars'] as const;
export const MOST_SECONDS = LIMITS.ticks / TICKS_A_SECOND;
export const MOST_LIVES = 99;
export const MOST_CHARGES = 3;

/** docs/games/pipes.md describes each field. */
export interface Board {
  readonly rows: Rows;
  readonly goal?: (typeof GOALS)[number];
  readonly seconds?: number;
  readonly lives?: number;
  readonly charges?: number;
  readonly waves?: number;
  readonly firstWave?: number;
  readonly seed?: number;
}

const SCHEMA = v.object({
  rows: v.array(v.string()),
  goal: v.optional(oneOf(GOALS)),
  seconds: v.optional(wholeNumber(1, MOST_SECONDS)),
  lives: v.optional(wholeNumber(1, MOST_LIVES)),
  charges: v.optional(wholeNumber(1, MOST_CHARGES)),
  waves: v.optional(wholeNumber(0, 99)),
  firstWave: v.optional(wholeNumber(1, 99)),
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1)),
});

/** The board with every option that it leaves out filled in. */
export const withDefaults = (board: Board): Required<Board> => ({
  rows: board.rows,
  goal: board.goal ?? (board.rows.some((row) => row.includes('*')) ? 'stars' : 'kick'),
  seconds: board.seconds ?? Math.min(MOST_SECONDS, 60 + 120 * (board.waves ?? 0)),
  lives: board.lives ?? 1,
  charges: board.charges ?? MOST_CHARGES,
  waves: board.waves ?? 0,
  firstWave: board.firstWave ?? 1,
  seed: board.seed ?? 1,
});

export function readBoard(value: unknown): Board {
  const fields = checked(SCHEMA, Array.isArray(value) ? { rows: value } : value);
  const rows = readGrid(fields.rows, TILES);
  const size = { width: rows[0]!.length, height: rows.length };
  if (size.width !== COLUMNS || size.height !== ROWS) refuse(texts('wrongSize', { ...size, COLUMNS, ROWS }));
  const board = { ...fields, rows };
  checkHeroes(rows);
  checkEnemies(withDefaults(board));
  return board;
}

function refuseAt(cell: Cell | undefined, problem: Phrase): void {
  if (cell) refuse(problem, squareAt(cell.x, cell.y));
}

function checkHeroes(rows: Rows): void {
  if (!cellsWith(rows, '1').length) refuse(texts('noHero'));
  for (const tile of HERO_TILES) {
    const [hero, twin] = cellsWith(rows, tile);
    refuseAt(twin, texts('twinHero', { tile }));
    if (hero && !hasFloor(rows, feetAt(hero), HERO)) refuseAt(hero, texts('noFloor'));
    if (hero && !hasRoom(rows, feetAt(hero), HERO)) refuseAt(hero, texts('noRoomForHero'));
  }
}

function checkEnemies({ rows, goal, waves }: Required<Board>): void {
  const cramped = cellsWith(rows, `o${ANY_ENEMY}`).find((cell) => !hasRoom(rows, feetAt(cell), ENEMY));
  refuseAt(cramped, texts('noRoomForEnemy'));
  if (!cellsWith(rows, 'o').length) {
    refuseAt(cellsWith(rows, 'u')[0], texts('drainNeedsSpout'));
    if (waves) refuse(texts('wavesNeedSpout'));
  }
  const targets = { stars: '*', kick: ANY_ENEMY, flip: ANY_ENEMY.replace('x', '') }[goal];
  if (cellsWith(rows, targets).length) return;
  if (goal === 'stars') refuse(texts('noStars'));
  if (!waves) refuse(texts('noEnemies'));
}
