import type { Point } from '../../stage/art.ts';
import { isDark } from './colours.ts';
import { frameOf } from './frame.ts';
import { distance, pointOn } from './geometry.ts';
import { sidesOf } from './judge/path.ts';
import { BASELINE, strokesOf } from './marks.ts';
import { ahead } from './moves.ts';
import type { World } from './world.ts';

/** More labels would hide the picture. */
const MOST_LENGTHS = 8;
const ROUNDING = 0.02;
/** The height of a label, as a share of the picture's longer side. */
const LABEL = 1 / 16;

/** Paper has no ruler that reads in the turtle's units, so each different length is written once beside its line. */
export function lengthLabels(world: World): string {
  const { goal, extent } = world.sheet;
  if (!goal) return '';
  const sides = sidesOf(strokesOf(goal));
  const frame = frameOf(world);
  const size = Math.max(frame.width, frame.height) * LABEL;
  const middle = { x: (extent.left + extent.right) / 2, y: (extent.bottom + extent.top) / 2 };
  const labels = new Map<number, Point>();
  for (const side of sides) {
    const length = Math.round(side.length);
    // A length that is not whole was worked out, or is a diagonal's. Nobody is meant to type it.
    const isTyped = !side.isChord && Math.abs(side.length - length) < ROUNDING && length > size;
    if (!isTyped || labels.has(length) || labels.size === MOST_LENGTHS) continue;
    const beside = [90, -90].map((turn) => ahead({ ...pointOn(side, 0.5), heading: side.heading + turn }, size));
    const place = beside
      .sort((a, b) => distance(b, middle) - distance(a, middle))
      .find((point) => [...labels.values()].every((other) => distance(point, other) > 2 * size));
    if (place) labels.set(length, place);
  }
  const texts = [...labels].map(([length, { x, y }]) => `<text x="${x}" y="${-y + size * BASELINE}">${length}</text>`);
  const halo = `stroke="${world.background}" stroke-width="${size / 4}" paint-order="stroke"`;
  const font = `font-family="sans-serif" font-size="${size}" text-anchor="middle"`;
  return `<g ${font} fill="${isDark(world.background) ? '#fff' : '#000'}" ${halo}>${texts.join('')}</g>`;
}
