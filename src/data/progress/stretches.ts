// Nobody tells the lab when one child walks off and another sits down. So it notes where that could have happened,
// with enough to put the first child's work back as it was.
import { revisionOf } from './drafts.ts';
import { keyOf, type LevelAddress, type Draft } from './records.ts';

/** The first edit that a writer made in a stretch, and the draft that they made it to. */
interface FirstEdit {
  readonly writer: string;
  readonly serial: number;
  readonly before?: Draft;
}

/** Work on one level, with no pause, win or reload in the middle of it. */
export interface Stretch extends LevelAddress {
  /** When it began. It is later than that of the stretch before, whatever the clock has done. */
  readonly from: number;
  /** How long nothing had been done before it. */
  readonly pause: number;
  readonly edits?: readonly FirstEdit[];
  /** In place of `edits`, the first release noted the level's draft when the stretch began. */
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
export const carriesOn = (
  last: Stretch | undefined,
  address: LevelAddress,
  activeAt: number | null,
  now: number,
): boolean =>
  last !== undefined && activeAt !== null && Math.abs(now - activeAt) < PAUSE_MS && keyOf(last) === keyOf(address);

/** What `draft` was before the work of these stretches. That is `draft` itself if it was not made in them. */
export function draftBefore(stretches: readonly Stretch[], draft: Draft): Draft | undefined {
  const atLevel = stretches.filter((stretch) => keyOf(stretch) === keyOf(draft));
  const { writer, serial } = revisionOf(draft);
  const first = atLevel
    .flatMap(({ edits = [] }) => edits)
    .find((edit) => edit.writer === writer && edit.serial <= serial);
  if (first) return first.before && draftBefore(stretches, first.before);
  return !draft.revision && atLevel[0] && !atLevel[0].edits ? atLevel[0].before : draft;
}

/** The stretch at which someone else most likely sat down: the one after the longest pause. */
export function likeliestChange(stretches: readonly Stretch[]): number {
  const pauses = stretches.map(({ pause }) => pause);
  return pauses.lastIndexOf(Math.max(...pauses));
}
