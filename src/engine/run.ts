import { compile } from '../language/compile.ts';
import { findRejection } from '../language/offer.ts';
import { countBlocks, treeOf, type BlockIndex } from '../language/program.ts';
import type { Ending } from './game.ts';
import { handDriver } from './hand-driver.ts';
import { offerOf, type Answer, type Puzzle } from './level.ts';
import { link, type LinkedCode } from './link.ts';
import { LoopSkipper, STEPS_BEFORE_SKIPPING } from './loop-skipper.ts';
import { Machine } from './machine.ts';
import type { Moment } from './moment.ts';
import { isPrediction, judgePrediction } from './prediction.ts';
import { programDriver } from './program-driver.ts';
import { inputsOf, isRecording, type Recording } from './recording.ts';
import { Trace } from './trace.ts';

interface BoardResult {
  readonly outcome: Ending['outcome'];
  readonly actions: number;
  readonly rows?: string[];
}

export interface Result {
  readonly outcome: Ending['outcome'] | 'rejected';
  readonly reason: string;
  readonly blocks: number;
  readonly score?: number;
  readonly boards: BoardResult[];
}

export interface Refusal {
  readonly reason: string;
  readonly block: BlockIndex | null;
}

const blocksIn = (answer: Answer): number => (isRecording(answer) || isPrediction(answer) ? 0 : countBlocks(answer));

/** Why the level will not run this answer, or null if it will. */
export function refusalOf(puzzle: Puzzle, answer: Answer): Refusal | null {
  if (isPrediction(answer)) return puzzle.level.kind === 'predict' ? null : { reason: 'not-a-prediction', block: null };
  if (!isRecording(answer)) return findRejection(answer, offerOf(puzzle), puzzle.game.goal);
  return puzzle.level.byHand ? null : { reason: 'not-by-hand', block: null };
}

export const startingWorlds = ({ level, game }: Puzzle): unknown[] =>
  level.boards.map((board) => game.start(board, level));

/** A trace for each board, not yet run. */
export function tracesOf(puzzle: Puzzle, answer: Answer): Trace[] {
  const { game } = puzzle;
  if (isRecording(answer)) {
    const inputs = inputsOf(answer, game);
    return startingWorlds(puzzle).map((world) => new Trace<Moment>(handDriver(game, world, inputs, 'recorded')));
  }
  const code = codeOf(puzzle, answer);
  return startingWorlds(puzzle).map((world) => new Trace<Moment>(programDriver(code, world)));
}

const codeOf = ({ game, level }: Puzzle, answer: Exclude<Answer, Recording>): LinkedCode =>
  link(compile(treeOf(isPrediction(answer) ? level.starter! : answer)), game);

/** The last moment on each board, after at most `most` steps. It may lack its events, and no other moment is made. */
export function lastMomentsOf(puzzle: Puzzle, answer: Answer, most = Infinity): Moment[] {
  if (isRecording(answer)) return tracesOf(puzzle, answer).map((trace) => trace.extend(most).last);
  const code = codeOf(puzzle, answer);
  return startingWorlds(puzzle).map((world) => {
    const machine = Machine.start(code, world);
    new LoopSkipper(machine, STEPS_BEFORE_SKIPPING[code.game.clock]).run(most);
    return machine.snapshot();
  });
}

/** The board whose ending stands for the whole run: the first not won, or else the last. */
export function decidingBoard(endings: readonly Moment[]): number {
  const lost = endings.findIndex(({ ending }) => ending?.outcome !== 'win');
  return lost < 0 ? endings.length - 1 : lost;
}

/** The result of a run, from the last moment on each board. */
export function resultOf({ game }: Puzzle, answer: Answer, endings: readonly Moment[]): Result {
  const { outcome, reason } = isPrediction(answer)
    ? judgePrediction(game, answer, endings[0]!.world)
    : endings[decidingBoard(endings)]!.ending!;
  return {
    outcome,
    reason,
    blocks: blocksIn(answer),
    ...(game.score && { score: endings.reduce((sum, { world }) => sum + game.score!(world), 0) }),
    boards: endings.map(({ ending, actions, world }) => ({
      outcome: ending!.outcome,
      actions,
      ...(game.rows && { rows: game.rows(world) }),
    })),
  };
}

export const rejectedResult = (answer: Answer, { reason }: Refusal): Result => ({
  outcome: 'rejected',
  reason,
  blocks: blocksIn(answer),
  boards: [],
});

const cutOff = (moment: Moment): Moment =>
  moment.ending ? moment : { ...moment, ending: { outcome: 'endless', reason: 'too-long' } };

/** Runs a checked answer on every board, to the end or for at most `mostMoments` on each. */
export function runPuzzle(puzzle: Puzzle, answer: Answer, mostMoments = Infinity): Result {
  const refusal = refusalOf(puzzle, answer);
  if (refusal) return rejectedResult(answer, refusal);
  return resultOf(puzzle, answer, lastMomentsOf(puzzle, answer, mostMoments).map(cutOff));
}
