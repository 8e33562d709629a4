import { runTree } from '../../engine/run.ts';
import { sizeOf, statementsOf, type Tree } from '../../language/tree.ts';
import type { CandidateTester } from './candidate-tester.ts';
import { applied, labelOf } from './edit.ts';
import type { EditPlan } from './plan.ts';

/** The plan that will make most sense to the pupil. Of equals, the first. */
export function tidiest(tester: CandidateTester, program: Tree, plans: readonly (EditPlan | null)[]): EditPlan | null {
  const costs: ((plan: EditPlan) => number)[] = [
    ({ edits, effort = edits, shuffles }) => (shuffles ? effort + 1 : effort),
    ({ shuffles }) => Number(shuffles ?? false),
    // Changing a block that is there beats a new loop that makes up for it.
    ({ edit, edits }) => Number(edits === 1 && edit.kind === 'wrap'),
    ({ winner }) =>
      sizeOf(winner) + Math.max(...Array.from(runTree(tester.puzzle, winner), ({ last }) => last.actions)),
    // Mend first what the run meets first.
    ({ edit, edits, winner }) => (edits === 1 ? 0 : -sharedOpening(applied(program, edit), winner)),
  ];
  const found = plans.filter((plan) => plan !== null);
  return costs.reduce(cheapest, found)[0] ?? null;
}

function cheapest(plans: EditPlan[], costOf: (plan: EditPlan) => number): EditPlan[] {
  if (plans.length < 2) return plans;
  const costs = plans.map(costOf);
  const least = Math.min(...costs);
  return plans.filter((_, index) => costs[index] === least);
}

function sharedOpening(a: Tree, b: Tree): number {
  const [one, other] = [statementsOf(a).map(labelOf), statementsOf(b).map(labelOf)];
  const differs = one.findIndex((label, index) => label !== other[index]);
  return differs < 0 ? one.length : differs;
}
