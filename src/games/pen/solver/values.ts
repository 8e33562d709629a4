import { numberNode, type Expression } from '../../../core/language/tree.ts';
import type { Slot } from '../../../core/solver/contract.ts';
import { sinDegrees } from '../../../core/language/trigonometry.ts';
import { distanceTo, startOf } from '../geometry.ts';
import { sidesOf } from '../judge/path.ts';
import { itemsOf } from '../log.ts';
import { strokesOf } from '../marks.ts';
import { oncePerDrawing, type World } from '../world.ts';
import { colourNode, textNode, usualRounding } from './blocks.ts';
import { targetOf } from './target.ts';

/** Of each kind. A spiral has a length for every side. */
const MOST = 8;
const MOST_SIDES_A_ROUND = 12;

const some = <Value>(values: readonly Value[]): Value[] => [...new Set(values)].slice(0, MOST);

/** The picture's own measures, and by how much a drawing's sides are off. */
const measuresOf = oncePerDrawing((world) => {
  const round = usualRounding();
  const { sides } = targetOf(world);
  const straight = sides.filter(({ isChord }) => !isChord);
  const turns = straight.flatMap(({ turn }) => (turn ? [round(Math.abs(turn))] : []));
  const radii = sides.flatMap(({ isChord, length, turn }, index) =>
    isChord && turn && sides[index - 1]!.isChord ? [round(length / 2 / sinDegrees(turn / 2))] : [],
  );
  const drawn = sidesOf(strokesOf(itemsOf(world.marks)));
  const pairs = [drawn[0], drawn.at(-1)].flatMap((side) =>
    side
      ? sides
          .filter((wanted) => distanceTo(wanted, startOf(side)) <= 1)
          .slice(0, 2)
          .map((wanted) => [side.length, wanted.length] as const)
      : [],
  );
  const divisors = Array.from({ length: MOST_SIDES_A_ROUND }, (_, index) => index + 1);
  return {
    lengths: [...some(straight.map(({ length }) => round(length))), ...some(radii)],
    angles: some(turns),
    counts: [sides.length, strokesOf(world.sheet.goal ?? []).length]
      .flatMap((total) => divisors.map((each) => total / each))
      .filter((count) => Number.isInteger(count) && count > 1),
    pairs,
  };
});

/** What is worth trying in place of `old`, in the program whose run ended in `world`. */
export function valuesFor(world: World, old: Expression, slot: Slot): Expression[] {
  const goal = world.sheet.goal ?? [];
  if (old.kind === 'colour')
    return some(goal.flatMap((mark) => ('colour' in mark ? [mark.colour] : []))).map(colourNode);
  if (old.kind === 'text')
    return some(goal.flatMap((mark) => (mark.kind === 'writing' ? [mark.text] : []))).map(textNode);
  if (old.kind !== 'number') return [];
  const { lengths, angles, counts, pairs } = measuresOf(world);
  // A number that a side only depends on, such as a snowflake's size, is off by the same factor or the same amount.
  const corrected = pairs.flatMap(([found, wanted]) => [(old.value * wanted) / found, old.value + wanted - found]);
  const numbers = {
    count: counts,
    angle: [...angles, ...counts.map((count) => 360 / count), 180 - old.value],
    number: [...lengths, ...corrected],
    any: [...corrected, ...lengths, ...angles, ...counts],
  }[slot];
  return [...new Set(numbers.map(usualRounding()))].filter((number) => number !== 0).map(numberNode);
}
