import { rejectionOf, runTree } from '../../engine/run.ts';
import { actionNode, type Tree } from '../../language/tree.ts';
import { Budget, STEPS_A_STATE } from '../budget.ts';
import { routeFrom } from '../fewest-actions.ts';
import type { CandidateTester } from './candidate-tester.ts';
import type { Allowance, EditPlan } from './plan.ts';

const STEPS_A_UNIT = 10 * STEPS_A_STATE;
const MOST_MOMENTS = 20_000;
const STEPS_A_SEARCH = 1_500_000;

/** For a game with a solver but no fast model: keeps the whole program, and adds the route from where it stops. */
export function carryOn(tester: CandidateTester, program: Tree, most: number, allowance: Allowance): EditPlan | null {
  const { puzzle } = tester;
  if (puzzle.level.boards.length > 1 || rejectionOf(puzzle, program)) return null;
  const [run] = runTree(puzzle, program, MOST_MOMENTS);
  const { world, ending } = run!.last;
  if (ending?.outcome !== 'miss') return null;
  const budget = new Budget({ steps: STEPS_A_SEARCH });
  const route = (routeFrom(puzzle, world, budget).program ?? []).map((action) => actionNode(action));
  const winner = [...program, ...route];
  allowance.left -= budget.spent / STEPS_A_UNIT + winner.length;
  if (!route[0] || route.length > most || allowance.left < 0 || !tester.wins(winner, allowance)) return null;
  return { edit: { kind: 'add', at: [program.length], block: route[0] }, edits: route.length, winner };
}
