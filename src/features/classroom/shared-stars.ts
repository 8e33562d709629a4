import type { Stars } from '../../core/engine/stars.ts';
import type { PupilSession } from '../../data/api/shapes.ts';
import type { Progress } from '../../data/progress/progress.ts';
import type { LevelAddress } from '../../data/progress/records.ts';

/** The stars that a level has from wins on the very same puzzle in other courses, as the server counts them. */
export function sharedStarsAt(
  { course, level }: LevelAddress,
  { shared }: PupilSession,
  progress: Pick<Progress, 'attemptsOn'>,
): Stars {
  const isHere = (place: LevelAddress): boolean => place.course === course && place.level === level;
  const attempts = shared?.puzzles.filter(isHere).flatMap(({ puzzle }) => progress.attemptsOn(puzzle)) ?? [];
  const elsewhere = attempts.filter((one) => one.course && one.course !== course);
  const wins = [...elsewhere.map(({ shown }) => shown), ...(shared?.wins.filter(isHere) ?? [])];
  return wins.reduce<number>((best, { stars }) => Math.max(best, stars), 0) as Stars;
}
