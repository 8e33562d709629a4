import { offerOf } from '../../engine/level.ts';
import { isRecording } from '../../engine/recording.ts';
import { refusalOf, tracesOf } from '../../engine/run.ts';
import { statementsOf, type Program } from '../../language/program.ts';
import { applied, bare, blocksOf, isDefinition, type Edit } from './edit.ts';
import type { Judge } from './judge.ts';
import { editsOf, longCountsOf, rearrangementsOf, type Reach } from './neighbours.ts';
import { Choices } from './choices.ts';
import type { Allowance, Plan } from './plan.ts';
import { tidiest } from './tidiest.ts';

const WORK = { oneEdit: 150_000, longCounts: 10_000, twoEdits: 20_000, afterAWin: 6000 };
const MOMENTS_TO_A_CRASH = 20_000;

/** The tidiest win that is one edit away. */
export function oneEditAway(judge: Judge, program: Program): Plan | null {
  const edits = editsFor(judge, program, reachOf(judge, program));
  const best = (among: Iterable<Edit>, left: number): Plan | null =>
    tidiest(judge, program, [...winsAmong(judge, program, among, { left })]);
  const mayRepeat = judge.puzzle.level.kind !== 'order' && offerOf(judge.puzzle).blocks.includes('repeat');
  return best(edits, WORK.oneEdit) ?? (mayRepeat ? best(longCountsOf(program), WORK.longCounts) : null);
}

/** The tidiest win that is two edits away, such that `oneEditAway` is sure to find a second. */
export function twoEditsAway(judge: Judge, program: Program): Plan | null {
  const allowance = { left: WORK.twoEdits };
  const choices = new Choices(judge.puzzle, program);
  const plans: Plan[] = [];
  for (const edit of editsFor(judge, program, reachOf(judge, program), choices)) {
    if (allowance.left <= 0) break;
    const next = applied(program, edit);
    const [win] = winsAmong(judge, next, editsFor(judge, next, undefined, choices), allowance);
    if (!win || refusalOf(judge.puzzle, next)) continue;
    plans.push({ edit, edits: 2, winner: win.winner, shuffles: edit.kind === 'move' || win.edit.kind === 'move' });
  }
  const plan = tidiest(judge, program, plans);
  const next = plan && applied(program, plan.edit);
  return next && judge.isValid(next) && oneEditAway(judge, next) ? plan : null;
}

function* winsAmong(judge: Judge, program: Program, edits: Iterable<Edit>, allowance: Allowance): Generator<Plan> {
  for (const edit of edits) {
    if (allowance.left <= 0) return;
    const winner = applied(program, edit);
    if (!judge.wins(winner, allowance)) continue;
    allowance.left = Math.min(allowance.left, WORK.afterAWin);
    yield { edit, edits: 1, winner };
  }
}

function editsFor({ puzzle }: Judge, program: Program, reach?: Reach, choices?: Choices): Iterable<Edit> {
  const { kind, starter, solution } = puzzle.level;
  if (kind !== 'order') return editsOf(program, choices ?? new Choices(puzzle, program), reach);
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
