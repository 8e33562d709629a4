import type { PupilStatus } from '../../../data/api/shapes.ts';
import { AWAY_AFTER_MS } from '../../../data/api/terms.ts';

/** What a teacher needs to know of a pupil, from the most pressing to the least. */
export const ACTIVITIES = ['asking', 'stuck', 'working', 'away'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** A hand stays up through an outage, when the pupil is still in the room, but not into the next lesson. */
const HAND_LASTS_MS = 30 * 60_000;

export function activityOf(seat: PupilStatus | undefined, now: number): Activity {
  if (!seat?.seenAt || now - seat.seenAt > HAND_LASTS_MS) return 'away';
  if (seat.askedAt) return 'asking';
  if (now - seat.seenAt > AWAY_AFTER_MS) return 'away';
  return seat.isStuck ? 'stuck' : 'working';
}
