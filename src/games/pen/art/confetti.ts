import { COLOURS } from '../../../core/language/colours.ts';
import type { Art } from '../../../stage/art.ts';

export const CONFETTI: Record<string, Art> = Object.fromEntries(
  (['red', 'gold', 'lime', 'skyblue', 'purple'] as const).map((name) => [
    `confetti-${name}`,
    { width: 10, height: 5, svg: `<rect width="10" height="5" rx="2" fill="${COLOURS[name]}"/>` },
  ]),
);
