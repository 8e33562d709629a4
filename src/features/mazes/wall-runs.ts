import type { Cell } from '../../core/engine/grid.ts';

/** A straight stretch of wall, in squares, from its top left one. */
export interface WallRun extends Cell {
  readonly width: number;
  readonly height: number;
}

/** The longest stretches of wall through a square, across and down. They overlap, so there is no seam to catch on. */
export function runsThrough(rows: readonly string[], { x, y }: Cell): WallRun[] {
  if (rows[y]?.[x] !== '#') return [];
  function reach(across: number, down: number): number {
    let squares = 0;
    while (rows[y + down * (squares + 1)]?.[x + across * (squares + 1)] === '#') squares++;
    return squares;
  }
  const [left, up] = [reach(-1, 0), reach(0, -1)];
  const across = { x: x - left, y, width: left + 1 + reach(1, 0), height: 1 };
  const down = { x, y: y - up, width: 1, height: up + 1 + reach(0, 1) };
  return down.height === 1 ? [across] : across.width === 1 ? [down] : [across, down];
}
