// Runs in a worker thread, and answers each job in turn.
import { parentPort } from 'node:worker_threads';
import { puzzleOf } from '../../games/all.ts';
import { gradeOf, Marker, type Claim, type Mark } from '../../marking/marker.ts';

export interface Job {
  /** The level's document as it is now, and as it was when the attempt was made, if the teacher gave that out. */
  readonly level: unknown;
  readonly earlier?: unknown;
  /** The attempt, as JSON. */
  readonly record: string;
  /** A run that is longer than this is given back as `heavy`. */
  readonly mostMoments?: number;
}

export type Verdict = Mark | 'heavy' | null;

function verdictOn({ level, earlier, record, mostMoments }: Job): Verdict {
  const claim = JSON.parse(record) as Claim;
  const [current, older] = [puzzleOf(level), earlier ? [puzzleOf(earlier)] : []];
  const isHeavy =
    mostMoments &&
    [current, ...older].some((puzzle) => gradeOf(puzzle, claim.answer, mostMoments).reason === 'too-long');
  return isHeavy ? 'heavy' : new Marker([current], older).mark(claim);
}

parentPort!.on('message', (job: Job) => parentPort!.postMessage(verdictOn(job)));
