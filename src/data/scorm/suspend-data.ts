// What an LMS keeps for us between visits: `<version>.<which levels>.<position>.<stars>`.
// Stars are 0 to 3, so two levels make one hex digit, and the largest course takes about 2,520 of the 4,096 characters.
import { digest } from 'ohash/crypto';

const VERSION = 1;

export interface ScormProgress {
  /** The id of the level that was open last. */
  readonly level?: string;
  /** For each level, in the course's order. */
  readonly stars: readonly number[];
}

/** Stars are known by their place, so those of a package with other levels must not be believed. */
const fingerprint = (levels: readonly string[]): string => digest(JSON.stringify(levels)).slice(0, 8);

export function writeSuspendData({ level, stars }: ScormProgress, levels: readonly string[]): string {
  const pairs = Array.from({ length: Math.ceil(levels.length / 2) }, (_, pair) =>
    ((stars[2 * pair] ?? 0) * 4 + (stars[2 * pair + 1] ?? 0)).toString(16),
  );
  return [VERSION, fingerprint(levels), level === undefined ? '' : levels.indexOf(level), pairs.join('')].join('.');
}

/** Whether a later release wrote it, as when an LMS has been given back an older package. */
export const isFromNewerRelease = (data: string): boolean => Number(/^(\d+)\./.exec(data)?.[1]) > VERSION;

/** Anything that we did not write for these levels is a fresh start. */
export function readSuspendData(data: string, levels: readonly string[]): ScormProgress {
  const [version, written, position, pairs = ''] = data.split('.');
  if (Number(version) !== VERSION || written !== fingerprint(levels)) return { stars: levels.map(() => 0) };
  const stars = levels.map((_, index) => (parseInt(pairs.charAt(index >> 1), 16) >> (index % 2 ? 0 : 2)) & 3);
  return { level: position ? levels[Number(position)] : undefined, stars };
}
