import type { Box } from '../../../stage/art.ts';
import { isDark } from '../colours.ts';
import type { Sheet } from '../world.ts';

/** How strongly the goal shows through. */
export const GOAL_OPACITY = 0.26;
/** A goal of up to this many strokes has a fine line along each, which shows whatever their colour. */
export const MOST_OUTLINED = 3000;

/** The colour of all that is printed on paper of a colour: its grid, and the line along the goal. */
export const printOn = (background: string): string => (isDark(background) ? '#ffffff' : '#27465c');

/** Where the grid's lines cross a box that has y downwards. Some are left out, to keep them `least` apart. */
export function gridIn(box: Box, { grid, showsGrid, start }: Sheet, least: number): { xs: number[]; ys: number[] } {
  const step = grid * 2 ** Math.max(0, Math.ceil(Math.log2(least / grid)));
  function lines(from: number, length: number, through: number): number[] {
    const first = through + Math.ceil((from - through) / step) * step;
    return Array.from({ length: Math.floor((from + length - first) / step) + 1 }, (_, index) => first + index * step);
  }
  // A board's own grid is the one that compass steps keep to.
  return {
    xs: lines(box.x, box.width, showsGrid ? start.x : 0),
    ys: lines(box.y, box.height, showsGrid ? -start.y : 0),
  };
}
