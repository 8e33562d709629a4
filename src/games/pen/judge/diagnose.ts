import type { Point } from '../../../stage/art.ts';
import { between, distanceTo, endOf, pointOn, startOf } from '../geometry.ts';
import { itemsOf } from '../log.ts';
import { segmentsOf, strokesOf, type Mark, type Stroke } from '../marks.ts';
import { oncePerDrawing, type World } from '../world.ts';
import type { Unmatched } from './compare.ts';
import { conclude, differenceIn } from './conclude.ts';
import { Coverage } from './coverage.ts';
import type { Diagnosis } from './diagnosis.ts';
import { sidesOf } from './path.ts';
import { diagnoseEach, diagnoseFirst, pairUp } from './side-by-side.ts';
import { diagnoseWhole } from './whole-drawing.ts';

/** More sides than this are not worth counting. */
const COUNTABLE = 12;

/** What is wrong with a drawing that misses. It decides nothing: it is for the words that go with the miss. */
export const diagnose = oncePerDrawing((world: World): Diagnosis => {
  const { reason } = conclude(world);
  const marks = itemsOf(world.marks);
  const [goal, drawn] = [strokesOf(world.sheet.goal ?? []), strokesOf(marks)];
  if (reason === 'wrong-colour') return ofColour(world, marks);
  if (reason === 'decorations-differ') return ofDecorations(world);
  if (wasPenUp(world, goal, drawn)) return { kind: 'pen-up' };
  if (!drawn.length) return { kind: 'nothing' };
  if (!goal.length) return { kind: 'pen-down' };
  const { start } = world.sheet;
  const pairs = world.hasStepped ? [] : pairUp(goal, drawn, start);
  return (
    diagnoseEach(pairs) ??
    (reason === 'lines-differ' && !world.hasStepped ? diagnoseWhole(goal, drawn, start) : null) ??
    (reason === 'lines-extra' && bridgesGoal(world, goal) ? { kind: 'pen-down' } : null) ??
    diagnoseFirst(pairs, goal, sidesOf(drawn).length) ??
    ofAmount(reason, goal, drawn)
  );
});

/** Whether the last move with the pen up went along a part of the goal that is not drawn. */
function wasPenUp({ skipped }: World, goal: readonly Stroke[], drawn: readonly Stroke[]): boolean {
  return !!skipped && new Coverage(goal).covers([skipped]) && !new Coverage(drawn).covers([skipped]);
}

/** Whether the goal is in separate parts, counting the start as one, and the extra lines lead from part to part. */
function bridgesGoal(world: World, goal: readonly Stroke[]): boolean {
  const { extra } = differenceIn(world);
  const start = between(world.sheet.start, world.sheet.start);
  const touches = (point: Point): boolean => [start, ...goal].some((line) => distanceTo(line, point) < 1.5);
  const hasBreak = sidesOf(goal).some(({ turn }, index) => index > 0 && turn === null);
  return (hasBreak || !new Coverage(goal).covers([start])) && touches(startOf(extra[0]!)) && touches(endOf(extra[0]!));
}

function ofAmount(reason: string, goal: readonly Stroke[], drawn: readonly Stroke[]): Diagnosis {
  if (reason === 'lines-differ') return { kind: 'different' };
  const isMissing = reason === 'lines-missing';
  const coverage = new Coverage(isMissing ? drawn : goal);
  const unmatched = [];
  for (const side of sidesOf(isMissing ? goal : drawn)) {
    if (coverage.covers([side])) continue;
    if (side.isChord || unmatched.push(side) > COUNTABLE) return { kind: isMissing ? 'unfinished' : 'overdone' };
  }
  return { kind: isMissing ? 'sides-missing' : 'sides-extra', count: Math.max(1, unmatched.length) };
}

function ofDecorations(world: World): Diagnosis {
  const { missing, extra } = differenceIn(world);
  if (!missing[0]) return { kind: 'decoration-extra', of: extra[0]!.kind };
  const of = missing[0].kind;
  return { kind: extra.some(({ kind }) => kind === of) ? 'decoration-moved' : 'decoration-missing', of };
}

function ofColour(world: World, drawn: readonly Mark[]): Diagnosis {
  const { missing, extra } = differenceIn(world);
  const part = (missing[0] ?? extra[0])!;
  const wanted = coloursAt(part, world.sheet.goal!);
  const found = coloursAt(part, drawn);
  return {
    kind: 'colour',
    wanted: wanted.findLast((colour) => !found.includes(colour)) ?? wanted.at(-1)!,
    found: found.findLast((colour) => !wanted.includes(colour)) ?? found.at(-1)!,
  };
}

/** The colours of the marks of a part's kind that pass through its middle. */
function coloursAt(part: Unmatched, marks: readonly Mark[]): string[] {
  const middle = pointOn(part, 0.5);
  return marks.flatMap((mark) => {
    if (mark.kind !== part.kind || mark.kind === 'stamp') return [];
    return segmentsOf(mark).some((line) => distanceTo(line, middle) < 1.01) ? [mark.colour] : [];
  });
}
