import type { Box, Point } from './art.ts';

/** In squares: how much is seen round the hero while the camera follows. */
const CLOSE_UP = { columns: 13, rows: 9 };

/** A board with a side longer than this many squares opens on its hero, rather than whole. */
const LONGEST_SHOWN_WHOLE = 33;

export const opensClose = ({ width, height }: Box, square: number): boolean =>
  Math.max(width, height) > LONGEST_SHOWN_WHOLE * square;

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** A box of this size round `centre`, moved as far as it must be to stay in `bounds`, or centred if it cannot. */
export function boxAround(centre: Point, width: number, height: number, bounds: Box): Box {
  const start = (middle: number, length: number, least: number, room: number): number =>
    length >= room
      ? least + (room - length) / 2
      : Math.min(Math.max(middle - length / 2, least), least + room - length);
  return {
    x: start(centre.x, width, bounds.x, bounds.width),
    y: start(centre.y, height, bounds.y, bounds.height),
    width,
    height,
  };
}

export const closeUp = (hero: Point, bounds: Box, square: number): Box =>
  boxAround(hero, CLOSE_UP.columns * square, CLOSE_UP.rows * square, bounds);
