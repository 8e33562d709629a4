import { isDark } from './colours.ts';
import { frameOf } from './frame.ts';
import { distance, pointOn } from './geometry.ts';
import { sidesOf, type Side } from './judge/path.ts';
import { BASELINE, strokesOf } from './marks.ts';
import { ahead } from './moves.ts';
import type { World } from './world.ts';

/** More labels would hide the picture. */
const MOST_LENGTHS = 8;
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
  const labels = new Map<string, Side>();
  for (const side of sides) {
    const text = side.isChord ? '' : String(Number(side.length.toFixed(1)));
    if (text && side.length > size && !labels.has(text) && labels.size < MOST_LENGTHS) labels.set(text, side);
  }
  const texts = [...labels].map(([text, side]) => {
    const [left, right] = [90, -90].map((turn) => ahead({ ...pointOn(side, 0.5), heading: side.heading + turn }, size));
    const { x, y } = distance(left!, middle) > distance(right!, middle) ? left! : right!;
    return `<text x="${x}" y="${-y + size * BASELINE}">${text}</text>`;
  });
  const halo = `stroke="${world.background}" stroke-width="${size / 4}" paint-order="stroke"`;
  const font = `font-family="sans-serif" font-size="${size}" text-anchor="middle"`;
  return `<g ${font} fill="${isDark(world.background) ? '#fff' : '#000'}" ${halo}>${texts.join('')}</g>`;
}
