import type { Point } from '../../../stage/art.ts';
import type { DrawingContext } from '../../../stage/view.ts';
import { sounds } from './sounds.ts';

export const ENDING_MS = 900;

export function celebrate(context: DrawingContext, at: Point): void {
  context.sound(sounds.win);
  context.burst({ art: ['star', 'petal', 'confetti', 'sparkle'], at, count: 36, reach: 210, fall: 80, ms: 1400 });
}
