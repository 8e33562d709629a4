import { HEADINGS, neighbour, type Cell } from '../../core/engine/grid.ts';

/** The side of a square, in the whole-number units that Santa moves in. */
export const SQUARE = 60;

export const HOUSE = '#';
export const TREE = 't';
export const STREET = '.';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const centreOf = ({ x, y }: Cell): Point => ({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE });

export const squareOf = ({ x, y }: Point): Cell => ({ x: Math.floor(x / SQUARE), y: Math.floor(y / SQUARE) });

/** How far apart two places are, along whichever axis is the longer. */
export const gap = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** Houses, trees and everything beyond the edge. */
export function isWall(rows: readonly string[], x: number, y: number): boolean {
  const tile = rows[y]?.[x];
  return tile === undefined || tile === HOUSE || tile === TREE;
}

/** Every square that can be walked to from `start`, nearest first. */
export function reachableFrom(rows: readonly string[], start: Cell): Cell[] {
  const found = [start];
  const seen = new Set([`${start.x},${start.y}`]);
  for (const square of found) {
    for (const heading of HEADINGS) {
      const next = neighbour(square, heading);
      const key = `${next.x},${next.y}`;
      if (isWall(rows, next.x, next.y) || seen.has(key)) continue;
      seen.add(key);
      found.push(next);
    }
  }
  return found;
}
