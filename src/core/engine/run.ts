import { compile } from '../language/compile.ts';
import { findRejection, type Rejection } from '../language/offer.ts';
import { countBlocks, treeOf, type Program } from '../language/program.ts';
import type { BlockIndex, Tree } from '../language/tree.ts';
import type { Ending, Game, Report } from './game.ts';
import { handDriver } from './hand-driver.ts';
import { offerOf, type Answer, type Puzzle } from './level.ts';
import { link } from './link.ts';
import { LoopSkipper, STEPS_BEFORE_SKIPPING } from './loop-skipper.ts';
import { isMachineState } from './machine-state.ts';
import { Machine } from './machine.ts';
import type { Moment } from './moment.ts';
import { isPrediction, judgePrediction, type Prediction } from './prediction.ts';
import { programDriver } from './program-driver.ts';
import { inputsOf, isRecording } from './recording.ts';
import { setupOf, type RunSetup } from './run-setup.ts';
import { printedLines } from './runtime/console.ts';
import { Trace } from './trace.ts';

interface BoardResult extends Report {
  readonly outcome: Ending['outcome'];
  readonly actions: number;
  readonly rows?: string[];
  /** The lines that were printed. */
  readonly output?: string[];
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
  if (!isRecording(answer)) return rejectionOf(puzzle, treeOf(answer));
  return puzzle.level.byHand ? null : { reason: 'not-by-hand', block: null };
}

export const rejectionOf = (puzzle: Puzzle, tree: Tree): Rejection | null =>
  findRejection(tree, offerOf(puzzle), puzzle.game.goal);

export const startingWorlds = ({ level, game }: Puzzle): unknown[] =>
  level.boards.map((board) => game.start(board, level));

/** A trace for each board, not yet run. */
export function tracesOf(puzzle: Puzzle, answer: Answer, setup?: RunSetup): Trace[] {
  const { game } = puzzle;
  if (isRecording(answer)) {
    const inputs = inputsOf(answer, game);
    return startingWorlds(puzzle).map((world) => new Trace<Moment>(handDriver(game, world, inputs, 'recorded')));
  }
  return tracesOfTree(puzzle, treeToRun(puzzle, answer), setup);
}

export function tracesOfTree(puzzle: Puzzle, tree: Tree, setup?: RunSetup): Trace[] {
  const { game, level } = puzzle;
  const code = link(compile(tree), game);
  return level.boards.map(
    (board) => new Trace<Moment>(programDriver(code, game.start(board, level), setupOf(puzzle, board, setup))),
  );
}

const treeToRun = ({ level }: Puzzle, answer: Program | Prediction): Tree =>
  treeOf(isPrediction(answer) ? level.starter! : answer);

/**
 * Runs a tree on one board after another, each as it is asked for, to the end or for at most `most` steps.
 * Only the last moment is made, and it has no events.
 */
export function* runTree(
  puzzle: Puzzle,
  tree: Tree,
  most = Infinity,
  setup?: RunSetup,
): Generator<{ last: Moment; steps: number }> {
  const { game, level } = puzzle;
  const code = link(compile(tree), game);
  for (const board of level.boards) {
    const machine = Machine.start(code, game.start(board, level), setupOf(puzzle, board, setup));
    const steps = new LoopSkipper(machine, STEPS_BEFORE_SKIPPING[game.clock]).run(most);
    yield { last: machine.snapshot(), steps };
  }
}

function* lastMomentsOf(puzzle: Puzzle, answer: Answer, most = Infinity, setup?: RunSetup): Generator<Moment> {
  if (isRecording(answer)) for (const trace of tracesOf(puzzle, answer)) yield trace.extend(most).last;
  else for (const { last } of runTree(puzzle, treeToRun(puzzle, answer), most, setup)) yield last;
}

/** Whether a checked answer wins. It runs no board after the first that is lost. */
export function wins(puzzle: Puzzle, answer: Answer): boolean {
  if (isPrediction(answer)) return runPuzzle(puzzle, answer).outcome === 'win';
  if (refusalOf(puzzle, answer)) return false;
  for (const { ending } of lastMomentsOf(puzzle, answer)) if (ending!.outcome !== 'win') return false;
  return true;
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
    boards: endings.map((last) => boardResultOf(game, last)),
  };
}

function boardResultOf(game: Game, last: Moment): BoardResult {
  const { ending, actions, world } = last;
  const output = isMachineState(last) ? printedLines(last.runtime.console) : [];
  return {
    outcome: ending!.outcome,
    actions,
    ...(game.rows && { rows: game.rows(world) }),
    ...game.report?.(world),
    ...((game.script || output.length > 0) && { output }),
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
export function runPuzzle(puzzle: Puzzle, answer: Answer, mostMoments = Infinity, setup?: RunSetup): Result {
  const refusal = refusalOf(puzzle, answer);
  if (refusal) return rejectedResult(answer, refusal);
  return resultOf(puzzle, answer, Array.from(lastMomentsOf(puzzle, answer, mostMoments, setup), cutOff));
}
