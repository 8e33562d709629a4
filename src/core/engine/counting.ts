import { LIMITS } from '../input/limits.ts';
import { decimalValue } from '../language/arithmetic.ts';
import type { Place } from '../language/code.ts';
import { fail, isDecimal, numberOf, within, type ListHandle, type Value } from '../language/value.ts';
import type { Heap } from './runtime/heap.ts';
import { itemAt } from './runtime/vector.ts';

/** The variable of a loop. In each round it is the next of `items`, or with none, `from + step * (round - 1)`. */
export interface Counter extends Place {
  readonly items: ListHandle | null;
  readonly from: number;
  readonly step: number;
  readonly isDecimal: boolean;
}

/** Lets a count in steps of 0.1 reach 0.3, although three of them make a little more. */
const SLACK = 1e-9;

export function countingLoop(place: Place, first: Value, last: Value, by: Value): { counter: Counter; rounds: number } {
  const [from, to, size] = [numberOf(first), numberOf(last), Math.abs(numberOf(by))];
  if (size === 0) fail('zero-step');
  const step = to < from ? -size : size;
  const { slot, isLocal } = place;
  const counter = { slot, isLocal, items: null, from, step, isDecimal: isDecimal(first) || isDecimal(by) };
  const rounds = Math.floor((to - from) / step + (counter.isDecimal ? SLACK : 0)) + 1;
  return { counter, rounds: within(rounds, 1, 2 * LIMITS.number + 1) };
}

export const itemCounter = ({ slot, isLocal }: Place, items: ListHandle): Counter => ({
  slot,
  isLocal,
  items,
  from: 0,
  step: 1,
  isDecimal: false,
});

export function valueInRound({ items, from, step, isDecimal }: Counter, round: number, heap: Heap): Value {
  const number = from + step * (round - 1);
  if (items !== null) return itemAt(heap.itemsOf(items), number);
  return isDecimal ? decimalValue(number) : number;
}
