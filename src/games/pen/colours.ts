import { colourName } from '../../core/language/colour-names/colour-name.ts';
import { COLOURS } from '../../core/language/colours.ts';
import type { Phrase } from '../../core/text/catalogue.ts';

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** The name that comes nearest to a `#rrggbb`, since a child cannot tell a colour from its digits. */
export function nearestName(colour: string): Phrase {
  const wanted = channelsOf(colour);
  const gap = (named: string): number =>
    channelsOf(named).reduce((sum, level, index) => sum + (level - wanted[index]!) ** 2, 0);
  return colourName(Object.values<string>(COLOURS).reduce((best, named) => (gap(named) < gap(best) ? named : best)));
}

/** From 0 for black to 255 for white. */
function lightnessOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour) as [number, number, number];
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

export const isDark = (colour: string): boolean => lightnessOf(colour) < 120;
