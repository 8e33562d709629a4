import type { Attempt } from '../progress/records.ts';

type Try = Pick<Attempt, 'level' | 'hints' | 'shown'>;

export const HARDEST = 5;
const RECENT_LEVELS = 3;

/** How one level went: 1 for an easy win, -1 for a struggle, and 0 for a fair fight. */
function easeOf(tries: readonly Try[]): number {
  const won = tries.findIndex(({ shown }) => shown.outcome === 'win');
  const counted = won < 0 ? tries : tries.slice(0, won + 1);
  const failures = won < 0 ? tries.length : won;
  const hints = counted.reduce((sum, attempt) => sum + attempt.hints, 0);
  if (won < 0 || failures + hints >= 3) return -1;
  return failures <= 1 && hints === 0 ? 1 : 0;
}

const clamped = (difficulty: number): number => Math.min(HARDEST, Math.max(1, difficulty));

/** The tries at each of the levels played last, the latest first. */
function recent(tries: readonly Try[]): Try[][] {
  const levels = [...new Set(tries.map(({ level }) => level).reverse())].slice(0, RECENT_LEVELS);
  return levels.map((id) => tries.filter(({ level }) => level === id));
}

/**
 * The difficulty for the next level, from attempts that are oldest first. It is one step from that of the last
 * practice level, whose id ends with its difficulty and seed. Before any practice, the course itself is the guide.
 */
export function pitch(inPractice: readonly Try[], inCourse: readonly Try[]): number {
  const [last] = recent(inPractice);
  if (last) return clamped((Number(last[0]!.level.split('-').at(-2)) || 1) + easeOf(last));
  const ease = recent(inCourse).reduce((sum, tries) => sum + easeOf(tries), 0);
  return ease === RECENT_LEVELS ? 3 : ease > 0 ? 2 : 1;
}
