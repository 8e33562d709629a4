import { expect, it } from 'vitest';
import { plot, RASTER_SIDE } from '../../../../src/games/pen/view/raster.ts';

/** The top left corner of the raster, after one stroke given with y downwards. */
function plotted(x1, y1, x2, y2, width) {
  const pixels = new Int32Array(RASTER_SIDE ** 2);
  plot(pixels, { x1, y1: -y1, x2, y2: -y2, width }, { x: 0, y: 0, zoom: 1 }, 1);
  const rows = [0, 1, 2, 3].map((row) => pixels.slice(row * RASTER_SIDE, row * RASTER_SIDE + 6).join(''));
  return [rows.join(' ').replaceAll('0', '.').replaceAll('1', '#'), pixels.reduce((sum, pixel) => sum + pixel)];
}

it.each([
  ['level', [4, 2, 2, 2, 2], '...... .####. .####. ......', 8],
  ['upright, and thinner than a pixel', [1.5, 0.5, 1.5, 2.5, 0.1], '.#.... .#.... .#.... ......', 3],
  ['slanting', [0.5, 0.5, 3.5, 3.5, 1], '#..... .#.... ..#... ...#..', 4],
  ['running off the left edge', [-50, 1.5, 1.5, 1.5, 1], '...... ##.... ...... ......', 2],
])('plots a stroke that is %s, and nothing else', (_, stroke, picture, count) =>
  expect(plotted(...stroke)).toEqual([picture, count]),
);
