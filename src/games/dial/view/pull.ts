import type { Point } from '../../../stage/art.ts';
import { angleOf, digitAt, turnFor } from '../art/geometry.ts';

/** A finger that moves the wheel less than this, in degrees, has tapped. */
const TAP = 12;
/** Small hands let go early: this near the stop is near enough. */
const NEAR_ENOUGH = 30;

/** A finger in one of the wheel's holes. */
export interface Pull {
  readonly digit: string;
  /** Where the finger is round the dial. */
  readonly angle: number;
  /** How far it has gone round, which may be past the stop or backwards. */
  readonly travel: number;
  readonly hasDragged: boolean;
}

export function grab(at: Point): Pull | null {
  const digit = digitAt(at);
  return digit ? { digit, angle: angleOf(at), travel: 0, hasDragged: false } : null;
}

export function pullTo(pull: Pull, at: Point): Pull {
  const angle = angleOf(at);
  const travel = pull.travel + ((angle - pull.angle + 540) % 360) - 180;
  return { digit: pull.digit, angle, travel, hasDragged: pull.hasDragged || Math.abs(travel) > TAP };
}

/** The wheel goes neither backwards nor past the stop. */
export const turnOf = ({ digit, travel }: Pull): number => Math.max(0, Math.min(travel, turnFor(digit)));

/** Whether letting go now dials: after a tap or a pull to the stop, but not from halfway, which is a change of mind. */
export const dials = (pull: Pull): boolean => !pull.hasDragged || turnOf(pull) >= turnFor(pull.digit) - NEAR_ENOUGH;
