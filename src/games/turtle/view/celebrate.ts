import type { Point } from '../../../stage/art.ts';
import type { Studio } from '../../../stage/view.ts';
import { sounds } from './sounds.ts';

export const ENDING_MS = 900;

export function celebrate(studio: Studio, at: Point): void {
  studio.sound(sounds.win);
  studio.burst({ art: ['star', 'petal', 'confetti', 'sparkle'], at, count: 36, reach: 210, fall: 80, ms: 1400 });
}
