import type { Point } from '../../../stage/art.ts';
import { clicksOf, DIGITS } from '../rules.ts';

// Angles are in degrees, clockwise from three o'clock.
export const DIAL: Point = { x: 220, y: 398 };
export const WHEEL_RADIUS = 142;
export const HOLE_RADIUS = 24;
const RING_RADIUS = 108;
const HOLE_SPACING = 28.5;
export const FINGER_STOP = 40;
/** Where a hole is when the finger in it meets the stop. */
const HOME = FINGER_STOP - 13;

/** How far the wheel turns for a digit. */
export const turnFor = (digit: string): number => (clicksOf(digit) + 1) * HOLE_SPACING;

/** The middle of a digit's hole, from the middle of the dial, with the wheel turned by `turn`. */
export function holeOf(digit: string, turn = 0): Point {
  const radians = ((HOME - turnFor(digit) + turn) * Math.PI) / 180;
  return { x: Math.cos(radians) * RING_RADIUS, y: Math.sin(radians) * RING_RADIUS };
}

/** The digit under a finger. The whole of its slice of the wheel counts, not just the hole. */
export function digitAt({ x, y }: Point): string | undefined {
  const away = (digit: string): number => Math.hypot(x - DIAL.x - holeOf(digit).x, y - DIAL.y - holeOf(digit).y);
  return DIGITS.filter((digit) => away(digit) < HOLE_RADIUS * 1.7).sort((a, b) => away(a) - away(b))[0];
}

export const angleOf = ({ x, y }: Point): number => (Math.atan2(y - DIAL.y, x - DIAL.x) * 180) / Math.PI;
