import { isRecording } from '../../engine/recording.ts';
import { refusalOf, tracesOf } from '../../engine/run.ts';
import { statementsOf, type Program } from '../../language/program.ts';
import { applied, bare, blocksOf, isDefinition, type Edit } from './edit.ts';
import type { Judge } from './judge.ts';
import { editsOf, rearrangementsOf, type Reach } from './neighbours.ts';
import { Palette } from './palette.ts';
import type { Allowance, Plan } from './plan.ts';

const WORK = { oneEdit: 150_000, twoEdits: 25_000 };
const MOMENTS_TO_A_CRASH = 20_000;

/** A win that is one edit away. */
export const oneEditAway = (judge: Judge, program: Program): Plan | null =>
  firstWin(judge, program, editsFor(judge, program, reachOf(judge, program)), { left: WORK.oneEdit });

/** A win that is two edits away, such that `oneEditAway` is sure to find the second. */
export function twoEditsAway(judge: Judge, program: Program): Plan | null {
  const allowance = { left: WORK.twoEdits };
  const palette = new Palette(judge.puzzle, program);
  for (const edit of editsFor(judge, program, reachOf(judge, program), palette)) {
    if (allowance.left <= 0) break;
    const next = applied(program, edit);
    if (!firstWin(judge, next, editsFor(judge, next, undefined, palette), allowance)) continue;
    const rest = !refusalOf(judge.puzzle, next) && judge.isValid(next) && oneEditAway(judge, next);
    if (rest) return { edit, edits: 2, winner: rest.winner };
  }
  return null;
}

function firstWin(judge: Judge, program: Program, edits: Iterable<Edit>, allowance: Allowance): Plan | null {
  for (const edit of edits) {
    if (allowance.left <= 0) break;
    const winner = applied(program, edit);
    if (judge.wins(winner, allowance)) return { edit, edits: 1, winner };
  }
  return null;
}

function editsFor({ puzzle }: Judge, program: Program, reach?: Reach, palette?: Palette): Iterable<Edit> {
  const { kind, starter, solution } = puzzle.level;
  if (kind !== 'order') return editsOf(program, palette ?? new Palette(puzzle, program), reach);
  const given = starter ?? (solution && !isRecording(solution) ? solution : []);
  return rearrangementsOf(program, statementsOf(given).map(bare));
}

/** What comes after a crash never runs, so no edit there can mend it. */
function reachOf({ puzzle }: Judge, program: Program): Reach | undefined {
  if (program.some(isDefinition) || refusalOf(puzzle, program)) return undefined;
  const blocks = blocksOf(program);
  const crashes = tracesOf(puzzle, program)
    .map((trace) => trace.extend(MOMENTS_TO_A_CRASH).last)
    .flatMap(({ ending, block }) => (ending?.outcome === 'crash' && block !== null ? [blocks[block]!.at[0]!] : []));
  const last = Math.min(...crashes);
  return (at) => at[0]! <= last;
}
