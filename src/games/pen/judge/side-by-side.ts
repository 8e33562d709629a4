import { distance, startOf, turnBetween } from '../geometry.ts';
import type { Stroke } from '../marks.ts';
import type { Pose } from '../world.ts';
import { Coverage } from './coverage.ts';
import type { Diagnosis } from './diagnosis.ts';
import { reversed, sidesOf, type Side } from './path.ts';

/** Lengths and angles that differ by less than this are the same, but for rounding in the level's file. */
const SAME = 0.05;
/** A child can count this far along a drawing to find a side or a turn. */
const COUNTABLE = 12;

/** A side of the drawing, and the one of the goal that comes at the same place in order. */
interface Pair {
  readonly drawn: Side;
  readonly wanted: Side;
}

const lengthError = ({ drawn, wanted }: Pair): number => drawn.length - wanted.length;
const turnError = ({ drawn, wanted }: Pair): number => turnBetween(wanted.turn ?? 0, drawn.turn ?? 0);
const isNone = (error: number): boolean => Math.abs(error) < SAME;
const isSteady = (errors: readonly number[]): boolean => errors.every((error) => isNone(error - errors[0]!));

/** Pairs the sides in order, for as long as both lines are unbroken and straight-sided. */
function pairsOf(goal: readonly Stroke[], drawn: readonly Side[], start: Pose): Pair[] {
  const wanted = sidesOf(goal);
  if (distance(startOf(wanted[0]!), startOf(drawn[0]!)) > 1) return [];
  const pairs: Pair[] = [];
  for (let index = 0; index < Math.min(wanted.length, drawn.length); index++) {
    const sides = [drawn[index]!, wanted[index]!];
    if (sides.some(({ turn, isChord }) => isChord || (index > 0 && turn === null))) break;
    const [one, other] = sides.map((side) => ({
      ...side,
      turn: side.turn ?? turnBetween(start.heading, side.heading),
    }));
    pairs.push({ drawn: one!, wanted: other! });
  }
  return pairs;
}

function firstWrong(pairs: readonly Pair[]): number {
  const index = pairs.findIndex((pair) => !isNone(turnError(pair)) || !isNone(lengthError(pair)));
  return index < 0 ? pairs.length : index;
}

/** Follows the goal from the turtle's start, in whichever direction the drawing does. */
export function pairUp(goal: readonly Stroke[], drawn: readonly Stroke[], start: Pose): Pair[] {
  const sides = sidesOf(drawn);
  const fit = (pairs: readonly Pair[]): number => (pairs[0] ? firstWrong(pairs) + +isNone(turnError(pairs[0])) : -1);
  const [forwards, backwards] = [pairsOf(goal, sides, start), pairsOf(reversed(goal), sides, start)];
  return fit(backwards) > fit(forwards) ? backwards : forwards;
}

const ofLength = (pair: Pair, at: number | null): Diagnosis => ({
  kind: lengthError(pair) < 0 ? 'short' : 'long',
  at,
  by: Math.abs(lengthError(pair)),
});

function ofTurn({ drawn, wanted }: Pair, at: number | null): Diagnosis | null {
  const [turned, needed] = [Math.abs(drawn.turn!), Math.abs(wanted.turn!)];
  if (isNone(turned) || isNone(needed)) return null;
  const isReversal = isNone(turned - 180) || isNone(needed - 180);
  if (!isReversal && drawn.turn! * wanted.turn! < 0) return { kind: 'turn-other-way', at: at ?? 1 };
  if (isNone(turned + needed - 180)) return { kind: 'inside-angle', turned };
  return { kind: turned < needed ? 'turn-small' : 'turn-large', at, by: Math.abs(turned - needed) };
}

/** One mistake that is made at every side, or at every corner, as a wrong number in a loop is. */
export function diagnoseEach(pairs: readonly Pair[]): Diagnosis | null {
  if (pairs.length < 2 || !isNone(turnError(pairs[0]!))) return null;
  const [lengths, turns] = [pairs.map(lengthError), pairs.slice(1).map(turnError)];
  if (turns.every(isNone)) return isSteady(lengths) && !isNone(lengths[0]!) ? ofLength(pairs[0]!, null) : null;
  const found = turns.length > 1 && isSteady(turns) ? ofTurn(pairs[1]!, null) : null;
  return found?.kind === 'turn-other-way' ? null : found;
}

/** The first side or turn that is wrong, if the drawing leaves the goal there or stops short on it. */
export function diagnoseFirst(pairs: readonly Pair[], goal: readonly Stroke[], sides: number): Diagnosis | null {
  const index = firstWrong(pairs);
  const [pair, next] = [pairs[index], pairs[index + 1]];
  if (!pair || index >= COUNTABLE) return null;
  const coverage = new Coverage(goal);
  const leavesGoal = (at?: Pair): boolean => !!at && !coverage.covers([at.drawn]);
  if (!isNone(turnError(pair))) {
    // A turn before the first side counts as the first turn.
    return leavesGoal(pair) ? ofTurn(pair, index + +!isNone(pairs[0]!.drawn.turn!)) : null;
  }
  const isOff = lengthError(pair) > 0 ? leavesGoal(pair) : leavesGoal(next) || index === sides - 1;
  return isOff ? ofLength(pair, index + 1) : null;
}
