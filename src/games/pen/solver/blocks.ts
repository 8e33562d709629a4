// The pen's blocks, filled in as a child would fill them in.
import { COLOURS } from '../../../core/language/colours.ts';
import { actionNode, numberNode, type Expression, type Statement } from '../../../core/language/tree.ts';
import { normalHeading, turnBetween } from '../geometry.ts';
import type { Mark } from '../marks.ts';
import type { Move } from '../rules.ts';

export type Rounding = (value: number) => number;

/** Rounds to `decimals`. Within `slack` it takes a whole number, or one that it has given before, so that sides repeat. */
export function rounding(decimals: number, slack: number): Rounding {
  const given = new Map<number, number>();
  return (value) => {
    const rounded = Math.abs(value - Math.round(value)) <= slack ? Math.round(value) : Number(value.toFixed(decimals));
    const earlier = given.get(Math.round(value));
    if (earlier !== undefined && Math.abs(earlier - value) <= slack) return earlier;
    given.set(Math.round(value), rounded + 0);
    return rounded + 0;
  };
}

/** Two decimals are enough for a heptagon, and few enough to type. */
export const usualRounding = (): Rounding => rounding(2, 0.03);

export const block = (name: Move, ...numbers: number[]): Statement => actionNode(name, numbers.map(numberNode));

export const textNode = (value: string): Expression => ({ kind: 'text', value });

export const colourNode = (hex: string): Expression => ({
  kind: 'colour',
  value: Object.entries(COLOURS).find(([, named]) => named === hex)?.[0] ?? hex,
});

/** The blocks on offer that turn from one heading to another, the shorter way first. */
export function turnsBetween(from: number, to: number, offer: readonly string[], round: Rounding): Statement[] {
  const by = turnBetween(from, to);
  const [near, far] = by > 0 ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const turns = [
    ...(offer.includes(near) ? [block(near, round(Math.abs(by)))] : []),
    ...(offer.includes(far) ? [block(far, round(360 - Math.abs(by)))] : []),
  ];
  return offer.includes('setHeading') ? [...turns, block('setHeading', round(normalHeading(to)) % 360)] : turns;
}

/** The block that leaves a mark like this where the turtle stands. A stroke needs a move instead. */
export function blockFor(mark: Exclude<Mark, { kind: 'stroke' }>): Statement {
  switch (mark.kind) {
    case 'dot':
      return block('dot', mark.size);
    case 'stamp':
      return actionNode('stamp', [textNode(mark.name)]);
    case 'writing':
      return actionNode('write', [textNode(mark.text)]);
    case 'fill':
      return actionNode('fill', [colourNode(mark.colour)]);
  }
}
