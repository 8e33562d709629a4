import { HEADINGS } from '../../../core/engine/grid.ts';
import type { Budget } from '../../../core/solver/budget.ts';
import type { World } from '../world.ts';

export const GROUND = 0;
export const GEM = 1;
export const PUDDLE = 2;
export const ICE = 3;
export const BOX = 4;
export const WALL = 5;
export const EDGE = 6;

/** A square's index times four, plus the index of a heading. */
export type PackedPose = number;

/** A board as one flat array, with a margin of edge as wide as a jump, so that nothing checks its bounds. */
export interface Terrain {
  readonly tiles: Uint8Array;
  /** What to add to a square's index to go one square in each heading. */
  readonly strides: readonly number[];
  readonly start: PackedPose;
  readonly gem: number;
}

const MARGIN = 2;

const TILE_BY_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) => '.*~ib#'.indexOf(String.fromCharCode(code)));

export function terrainOf({ rows, turtle }: World, budget: Budget): Terrain {
  const width = rows[0]!.length + 2 * MARGIN;
  const size = width * (rows.length + 2 * MARGIN);
  const squareAt = (x: number, y: number): number => (y + MARGIN) * width + x + MARGIN;
  budget.claim(size);
  const tiles = new Uint8Array(size).fill(EDGE);
  rows.forEach((row, y) => {
    budget.spend(row.length >> 2);
    const first = squareAt(0, y);
    for (let x = 0; x < row.length; x++) tiles[first + x] = TILE_BY_CHARACTER[row.charCodeAt(x)]!;
  });
  return {
    tiles,
    strides: [-width, 1, width, -1],
    start: squareAt(turtle.x, turtle.y) * 4 + HEADINGS.indexOf(turtle.facing),
    gem: tiles.indexOf(GEM),
  };
}

export const turnedLeft = (pose: PackedPose): PackedPose => (pose & ~3) | ((pose + 3) & 3);
export const turnedRight = (pose: PackedPose): PackedPose => (pose & ~3) | ((pose + 1) & 3);

export const isPath = (tile: number): boolean => tile <= GEM;

/** Whether these actions can ever get a tile out of the way. */
export const canClear = (tile: number, actions: readonly string[]): boolean =>
  (tile === BOX && actions.includes('forward')) || (tile === ICE && actions.includes('laser'));
