import type { Puzzle } from '../../engine/level.ts';
import { runPuzzle } from '../../engine/run.ts';
import type { HandPlayer } from '../../play/hand-player.ts';
import type { Progress } from '../../progress/progress.ts';
import { attemptOf } from '../../progress/records.ts';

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
  readonly keepIfBest = (player: Pick<HandPlayer, 'score' | 'recording'>): void => {
    const { progress, puzzle } = this;
    if (player.score <= Math.max(this.kept, bestScoreAt(progress, puzzle))) return;
    this.kept = player.score;
    const { recording } = player;
    void progress.record(attemptOf(COURSE, puzzle, recording, runPuzzle(puzzle, recording)), puzzle.level);
  };
}
