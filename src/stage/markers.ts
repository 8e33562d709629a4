import type { Cell } from '../core/engine/grid.ts';
import type { Point } from './art.ts';
import type { Graphics } from './phaser.ts';

const [INK, SUN] = [0x17343b, 0xffc93c];
/** In CSS pixels. Where squares are narrower than this, a ring shows where the hero is. */
const HARD_TO_FIND = 12;

/** Draws the marked square, and a ring round a hero too small to find. `pixel` is a CSS pixel in world units. */
export function drawMarkers(pen: Graphics, square: number, pixel: number, marked: Cell | null, hero?: Point): void {
  pen.clear();
  const line = Math.max(square * 0.06, pixel * 2);
  for (const [width, colour] of [[line * 2, INK] as const, [line, SUN] as const]) {
    pen.lineStyle(width, colour);
    if (marked) pen.strokeRoundedRect(marked.x * square, marked.y * square, square, square, square * 0.18);
    if (hero && square / pixel < HARD_TO_FIND) pen.strokeCircle(hero.x, hero.y, pixel * HARD_TO_FIND);
  }
}
