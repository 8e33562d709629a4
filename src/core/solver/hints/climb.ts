import { blockName, sizeOf, type Tree } from '../../language/tree.ts';
import { Budget } from '../budget.ts';
import { actionsOnOffer } from '../fewest-actions.ts';
import type { CandidateTester } from './candidate-tester.ts';
import { Choices } from './choices.ts';
import { applied, blockAt, labelOf, type Edit } from './edit.ts';
import { isComputed } from './expressions.ts';
import { distinct, endingOf, guidedEdits, type Ending } from './guided-edits.ts';
import type { Progress } from './guided-tester.ts';
import type { Allowance, EditPlan } from './plan.ts';

const WORK = { aStep: 12_000, inAll: 90_000 };
/** Changing a number keeps to the pupil's own idea, so two of those are no worse than one other edit. */
const EFFORT_OF_A_MEND = 0.5;
const STEPS = { aRoute: 200_000, aUnit: 100 };

/**
 * Hill climbing, for a game with a guide: each edit is the one that takes the pupil's own run furthest before it goes
 * astray. An edit depends on its program alone, so the climb from the next program is the rest of this one.
 */
export function climb(tester: CandidateTester, program: Tree, most: number): EditPlan | null {
  const edits: Edit[] = [];
  let [now, left, effort] = [program, WORK.inAll, 0];
  while (effort < most) {
    const allowance = { left: WORK.aStep };
    const edit = stepFrom(tester, now, allowance);
    if (!edit) return null;
    edits.push(edit);
    effort += isMend(now, edit) ? EFFORT_OF_A_MEND : 1;
    now = applied(now, edit);
    const isWon = tester.wins(now, allowance);
    left -= WORK.aStep - allowance.left;
    if (left < 0 || effort > most) return null;
    if (isWon) return { edit: edits[0]!, edits: edits.length, effort, winner: now };
  }
  return null;
}

interface Outcome extends Progress {
  readonly edit: Edit;
  readonly size: number;
  /** 0 unless it only changes a field, and that gets the run further. Then 1, or 2 with one of the goal's own values. */
  readonly fit: number;
}

/** Putting a plain number in place of a variable or a sum is no mend: it undoes the pupil's idea. */
function isMend(program: Tree, edit: Edit): edit is Edit & { kind: 'replace' } {
  const old = blockAt(program, edit.at)!;
  return (
    edit.kind === 'replace' && blockName(edit.block) === blockName(old) && isComputed(edit.block) === isComputed(old)
  );
}

function stepFrom(tester: CandidateTester, program: Tree, allowance: Allowance): Edit | null {
  const before = tester.guided!.progressOf(program, allowance);
  if (!before) return null;
  const ending = endingOf(tester, program);
  const choices = new Choices(tester, program);

  function fitOf(edit: Edit, after: Progress): number {
    if (!isMend(program, edit) || !getsFurther(edit, after)) return 0;
    const isOwn = choices
      .variantsOf(blockAt(program, edit.at)!)
      .some((block) => labelOf(block) === labelOf(edit.block));
    return isOwn ? 2 : 1;
  }

  /** A line that is too long draws no more of the goal for being mended, but the run then gets past it. */
  function getsFurther(edit: Edit, after: Progress): boolean {
    const gain = gainOver(before!, after);
    return (
      gain > 0 ||
      (gain === 0 && before!.isAstray && isCulprit(edit) && (after.actions > before!.actions || !after.isAstray))
    );
  }

  const isCulprit = ({ at }: Edit): boolean => at.join() === ending.suspects[0]?.at.join();

  function isProgress(after: Outcome): boolean {
    const gain = gainOver(before!, after);
    if (after.isWon) return true;
    if (!before!.isAstray) return gain > 0 && !after.isAstray;
    if (gain !== 0 || !after.isAstray) return gain >= 0;
    return after.fit > 0 || (after.edit.kind === 'remove' && isCulprit(after.edit));
  }

  let best: Outcome | null = null;
  for (const edit of distinct(guidedEdits(tester, program, ending, choices, allowance))) {
    if (allowance.left <= 0 || best?.isWon || (best?.fit && !isMend(program, edit))) break;
    const next = applied(program, edit);
    const progress = tester.isValid(next) && tester.guided!.progressOf(next, allowance);
    const outcome = progress && { ...progress, edit, size: sizeOf(next), fit: fitOf(edit, progress) };
    if (outcome && isProgress(outcome) && (!best || isBetter(outcome, best))) best = outcome;
  }
  return best?.edit ?? (before.isAstray ? null : onward(tester, program, ending, allowance));
}

const gainOver = (before: Progress, after: Progress): number => Math.trunc(before.remaining - after.remaining);

function isBetter(one: Outcome, other: Outcome): boolean {
  const leads = [
    Number(one.isWon) - Number(other.isWon),
    one.fit - other.fit,
    gainOver(other, one),
    Number(other.isAstray) - Number(one.isAstray),
    other.size - one.size,
  ];
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

/** All is right so far, and no one block adds to it. The guide's route from here says which comes next. */
function onward(
  tester: CandidateTester,
  program: Tree,
  { world, suspects }: Ending,
  allowance: Allowance,
): Edit | null {
  const budget = new Budget({ steps: STEPS.aRoute });
  const firstFrom = (place: unknown): Tree | undefined =>
    budget.attempt(() => {
      const [route] = tester.guided!.guide.routesFrom(place, actionsOnOffer(tester.puzzle), budget);
      return route;
    });
  const route = firstFrom(world);
  const [last] = suspects;
  // A turn at the end that leads nowhere is mended, rather than made up for by another.
  const isLast = last?.at.join() === String(program.length - 1);
  const instead = isLast && route && !isDrawnOn(tester, last.before, world) ? firstFrom(last.before) : undefined;
  allowance.left -= Math.ceil(budget.spent / STEPS.aUnit);
  if (instead?.[0] && instead.length <= route!.length) return { kind: 'replace', at: last!.at, block: instead[0] };
  return route?.[0] ? { kind: 'add', at: [program.length], block: route[0] } : null;
}

const isDrawnOn = ({ guided }: CandidateTester, before: unknown, after: unknown): boolean =>
  guided!.guide.remaining(after) < guided!.guide.remaining(before);
