import { parOf, type Level } from './level.ts';
import type { Result } from './run.ts';

export type Stars = 0 | 1 | 2 | 3;

/** A project is open work, which only a teacher marks. */
export const hasStars = ({ kind }: Pick<Level, 'kind'>): boolean => kind !== 'project';

/** One star for a win, two within two blocks of par, three at or under it. A prediction is right or wrong. */
export function starsFor(
  level: Level,
  { outcome, reason, blocks }: Pick<Result, 'outcome' | 'reason' | 'blocks'>,
): Stars {
  if (level.kind === 'predict') return reason === 'predicted' ? 3 : 0;
  if (outcome !== 'win' || !hasStars(level)) return 0;
  const over = blocks - (parOf(level) ?? Infinity);
  if (over <= 0) return 3;
  return over <= 2 ? 2 : 1;
}
