import type { Cell } from '../../core/engine/grid.ts';

/** Lengths are in twentieths of a pixel, so gravity, and a half or a quarter of any jump's speed, are whole numbers. */
export const PIXEL = 20;
export const TILE = 8 * PIXEL;
export const COLUMNS = 36;
export const ROWS = 32;
export const WIDTH = COLUMNS * TILE;
export const HEIGHT = ROWS * TILE;
export const GRAVITY = 0.2 * PIXEL;
/** Less than a tile a tick, so nothing falls through a floor. */
const FASTEST_FALL = 5 * PIXEL;

export type Rows = readonly string[];

/** A place in the world. For a body it is the middle of its feet. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Body extends Point {
  readonly vy: number;
  readonly facing: Side;
  readonly grounded: boolean;
}

/** Left or right. */
export type Side = -1 | 1;

export interface Size {
  readonly halfWidth: number;
  readonly height: number;
}

export const HERO: Size = { halfWidth: 8 * PIXEL, height: 24 * PIXEL };
export const ENEMY: Size = { halfWidth: 7 * PIXEL, height: 14 * PIXEL };

/** A copy that one tick may change, before it is handed over. */
export type Mutable<T> = { -readonly [Field in keyof T]: T[Field] };

const wrapped = (x: number): number => (x + WIDTH) % WIDTH;
export const columnOf = (x: number): number => Math.floor(wrapped(x) / TILE);
export const rowOf = (y: number): number => Math.floor(y / TILE);
export const opposite = (side: Side): Side => (side > 0 ? -1 : 1);
export const towardsMiddle = (x: number): Side => (x < WIDTH / 2 ? 1 : -1);

/** How far `to` is to the right of `from`, by the shorter way round. */
export const across = (from: number, to: number): number => wrapped(to - from + WIDTH / 2) - WIDTH / 2;

/** Where the feet are of a body that was painted on this tile. */
export const feetAt = ({ x, y }: Cell): Point => ({ x: x * TILE + TILE / 2, y: (y + 1) * TILE });

export const isSolid = (tile: string | undefined): boolean => tile === '=' || tile === '#' || tile === 'p';

export function isRowSolid(rows: Rows, row: number, x: number, { halfWidth }: Size): boolean {
  const tiles = rows[row];
  if (!tiles) return false;
  // No body is wider than two tiles, so its edges and its middle touch every tile that it does.
  return (
    isSolid(tiles[columnOf(x - halfWidth)]) ||
    isSolid(tiles[columnOf(x)]) ||
    isSolid(tiles[columnOf(x + halfWidth - 1)])
  );
}

export function hasRoom(rows: Rows, { x, y }: Point, size: Size): boolean {
  for (let row = rowOf(y - size.height); row <= rowOf(y - 1); row++) if (isRowSolid(rows, row, x, size)) return false;
  return true;
}

export const hasFloor = (rows: Rows, { x, y }: Point, size: Size): boolean => isRowSolid(rows, rowOf(y), x, size);

/** Moves a body the way it faces, unless something is in the way. Says whether it moved. */
export function advance(rows: Rows, body: Mutable<Body>, size: Size, speed: number): boolean {
  const x = wrapped(body.x + body.facing * speed);
  const isFree = hasRoom(rows, { x, y: body.y }, size);
  if (isFree) body.x = x;
  return isFree;
}

/** One tick of gravity. If the body's head hits something it stops rising, and this gives the speed that it had. */
export function fall(rows: Rows, body: Mutable<Body>, size: Size): number {
  const vy = Math.min(body.vy + GRAVITY, FASTEST_FALL);
  const y = body.y + vy;
  const row = rowOf(vy < 0 ? y - size.height : y);
  const stops = isRowSolid(rows, row, body.x, size);
  body.grounded = stops && vy >= 0;
  body.vy = stops ? 0 : vy;
  if (!stops) body.y = y;
  else body.y = vy < 0 ? (row + 1) * TILE + size.height : row * TILE;
  return stops && vy < 0 ? -vy : 0;
}

export function leap(body: Mutable<Body>, speed: number): void {
  body.vy = -speed;
  body.grounded = false;
}
