import type { Puzzle } from '../../core/engine/level.ts';
import { runPuzzle } from '../../core/engine/run.ts';
import type { Progress } from '../../data/progress/progress.ts';
import { attemptOf } from '../../data/progress/records.ts';
import type { HandPlayback } from '../../player/playback/hand-playback.ts';

/** The course that best scores are kept under. */
const COURSE = 'free-play';

export const bestScoreAt = (progress: Progress, { level }: Puzzle): number =>
  progress.best({ course: COURSE, level: level.id }, 'score');

/** One game of free play. Its score belongs to the pupil who began it, whoever is playing when it is left. */
export class Round {
  readonly bestBefore: number;
  private kept = 0;

  constructor(
    readonly puzzle: Puzzle,
    private readonly progress: Progress,
  ) {
    this.bestBefore = bestScoreAt(progress, puzzle);
  }

  /** Records the game so far, over or not. Recordings are long, so only those that beat the best are kept. */
  readonly keepIfBest = (playback: Pick<HandPlayback, 'score' | 'recording'>): void => {
    const { progress, puzzle } = this;
    if (playback.score <= Math.max(this.kept, bestScoreAt(progress, puzzle))) return;
    this.kept = playback.score;
    const { recording } = playback;
    void progress.record(attemptOf(COURSE, puzzle, recording, runPuzzle(puzzle, recording)), puzzle.level);
  };
}
