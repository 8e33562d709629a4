import type { Desk } from '../api/shapes.ts';
import type { Stars } from '../engine/stars.ts';
import type { Progress } from '../progress/progress.ts';
import type { Address } from '../progress/records.ts';

/** The stars that a level has from wins on the very same puzzle in other courses, as the server counts them. */
export function sharedStarsAt(
  { course, level }: Address,
  { shared }: Desk,
  progress: Pick<Progress, 'attemptsOn'>,
): Stars {
  const isHere = (place: Address): boolean => place.course === course && place.level === level;
  const attempts = shared?.puzzles.filter(isHere).flatMap(({ puzzle }) => progress.attemptsOn(puzzle)) ?? [];
  const elsewhere = attempts.filter((one) => one.course && one.course !== course);
  const wins = [...elsewhere.map(({ shown }) => shown), ...(shared?.wins.filter(isHere) ?? [])];
  return wins.reduce<number>((best, { stars }) => Math.max(best, stars), 0) as Stars;
}
