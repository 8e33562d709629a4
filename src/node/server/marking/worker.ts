// Runs in a worker thread, and answers each job in turn.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import type { Puzzle } from '../../../core/engine/level.ts';
import { isProjectLevel } from '../../../data/marking/class-projects.ts';
import { gradeOf, Marker, type Claim, type Mark } from '../../../data/marking/marker.ts';
import { puzzleOf } from '../../../games/registry/all.ts';
import { Recent } from '../recent.ts';

/** Each part is JSON. */
export interface MarkingJob {
  /** The level as it is now, and as it was when the attempt was made, if the teacher gave that out. */
  readonly level: string;
  readonly earlier: string | null;
  readonly attempt: string;
  /** A run that is longer than this is given back as `heavy`. */
  readonly mostMoments?: number;
}

export type MarkingResult = Mark | 'heavy' | null;

const puzzles = new Recent<Puzzle>(200);
const puzzleIn = (text: string): Puzzle => puzzles.get(text, () => puzzleOf(JSON.parse(text)));

export function markJob({ level, earlier, attempt, mostMoments }: MarkingJob): MarkingResult {
  const claim = JSON.parse(attempt) as Claim;
  const [current, older] = [puzzleIn(level), earlier && earlier !== level ? [puzzleIn(earlier)] : []];
  const isHeavy =
    mostMoments &&
    !isProjectLevel(current.level) &&
    [current, ...older].some((puzzle) => gradeOf(puzzle, claim.answer, mostMoments).reason === 'too-long');
  return isHeavy ? 'heavy' : new Marker([current], older).mark(claim);
}

expose(markJob, nodeEndpoint(parentPort!));
