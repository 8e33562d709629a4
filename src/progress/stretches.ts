// Nobody tells the lab when one child walks off and another sits down. So it notes where that could have happened,
// with enough to put the first child's work back as it was.
import { keyOf, type Address, type Draft } from './records.ts';

/** Work on one level, with no pause, win or reload in the middle of it. */
export interface Stretch extends Address {
  readonly from: number;
  /** How long nothing had been done before it. */
  readonly pause: number;
  /** The level's draft when it began. */
  readonly before?: Draft;
  /** The ids of its attempts. */
  readonly attempts: readonly string[];
}

/** Time enough to change seats. */
const PAUSE_MS = 30_000;
const RECENT_MS = 2 * 60 * 60_000;
const MOST_STRETCHES = 12;

export const recentOf = (stretches: readonly Stretch[], now: number): Stretch[] =>
  stretches.filter(({ from }) => now - from < RECENT_MS).slice(-MOST_STRETCHES);

/** Whether work at `address` carries on the last stretch. `activeAt` is null after a win or a reload. */
export const carriesOn = (last: Stretch | undefined, address: Address, activeAt: number | null, now: number): boolean =>
  last !== undefined && activeAt !== null && now - activeAt < PAUSE_MS && keyOf(last) === keyOf(address);

/** The stretch at which someone else most likely sat down: the one after the longest pause. */
export function likeliestChange(stretches: readonly Stretch[]): number {
  const pauses = stretches.map(({ pause }) => pause);
  return pauses.lastIndexOf(Math.max(...pauses));
}
