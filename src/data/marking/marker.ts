import { readAnswer, type Puzzle } from '../../core/engine/level.ts';
import { isPrediction } from '../../core/engine/prediction.ts';
import { runPuzzle, type Result } from '../../core/engine/run.ts';
import { starsFor, type Stars } from '../../core/engine/stars.ts';
import { InputError } from '../../core/input/input-error.ts';
import { hashOf, type Attempt } from '../progress/records.ts';
import { isProjectLevel } from './class-projects.ts';

/** All that marking reads of an attempt. What the pupil was `shown` is not among it. */
export type Claim = Pick<Attempt, 'level' | 'puzzle' | 'rules'> & { readonly answer: unknown };

/** What an answer comes to. Plain JSON. */
export interface Grade {
  readonly outcome: Result['outcome'];
  /** The engine's reason, or `unreadable` for what is not an answer at all. */
  readonly reason: string;
  readonly stars: Stars;
  readonly score?: number;
}

export interface Mark extends Grade {
  /**
   * Which edition of the level the attempt was made on: the teacher's `current` one, an `earlier` one that the teacher
   * vouches for, or one that is `unknown` to them, as are the rules of another release.
   */
  readonly edition: 'current' | 'earlier' | 'unknown';
}

const UNREADABLE: Grade = { outcome: 'rejected', reason: 'unreadable', stars: 0 };

/** Room for an hour of play, and on a large board for a walk along every wall. */
export const momentsAllowed = ({ level }: Puzzle): number => 250_000 + 40 * JSON.stringify(level.boards).length;

/** Runs an answer that nobody has checked yet. */
export function gradeOf(puzzle: Puzzle, answer: unknown, mostMoments = momentsAllowed(puzzle)): Grade {
  try {
    const read = readAnswer(answer, puzzle.game);
    // The engine lets a host page run any program on a `predict` level, but only a guess answers one.
    if (puzzle.level.kind === 'predict' && !isPrediction(read)) return UNREADABLE;
    const result = runPuzzle(puzzle, read, mostMoments);
    const { outcome, reason, score } = result;
    return { outcome, reason, stars: starsFor(puzzle.level, result), ...(score !== undefined && { score }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return UNREADABLE;
  }
}

/** One edition of a level, with the answers that have been run on it. */
class MarkedEdition {
  readonly hash: string;
  private readonly mostMoments: number;
  readonly grades = new Map<string, Grade>();

  constructor(readonly puzzle: Puzzle) {
    this.hash = hashOf(puzzle);
    this.mostMoments = momentsAllowed(puzzle);
  }

  grade(answer: unknown): Grade {
    const key = JSON.stringify(answer);
    const grade = this.grades.get(key) ?? gradeOf(this.puzzle, answer, this.mostMoments);
    this.grades.set(key, grade);
    return grade;
  }
}

/** Marks attempts against the teacher's copies of the levels. Equal answers are run once. */
export class Marker {
  private readonly current: ReadonlyMap<string, MarkedEdition>;
  private readonly earlier: readonly MarkedEdition[];

  /** `earlier` holds editions that the teacher once gave out. Never take them from a pupil unseen. */
  constructor(puzzles: readonly Puzzle[], earlier: readonly Puzzle[] = []) {
    this.current = new Map(puzzles.map((puzzle) => [puzzle.level.id, new MarkedEdition(puzzle)]));
    this.earlier = earlier.map((puzzle) => new MarkedEdition(puzzle));
  }

  /** How many answers have really been run. */
  get runs(): number {
    return [...this.current.values(), ...this.earlier].reduce((sum, { grades }) => sum + grades.size, 0);
  }

  /**
   * Null for a project, and for a level that the course does not have. An edit takes no star away: the better of two
   * editions counts.
   */
  mark({ level, puzzle, rules, answer }: Claim): Mark | null {
    const current = this.current.get(level);
    if (!current || isProjectLevel(current.puzzle.level)) return null;
    const now = current.grade(answer);
    const hasOurRules = rules === current.puzzle.game.rulesVersion;
    if (puzzle === current.hash) return { ...now, edition: hasOurRules ? 'current' : 'unknown' };
    const then = this.earlier.find((known) => known.hash === puzzle && known.puzzle.level.id === level)?.grade(answer);
    if (!then) return { ...now, edition: 'unknown' };
    return { ...(now.stars > then.stars ? now : then), edition: 'earlier' };
  }
}
