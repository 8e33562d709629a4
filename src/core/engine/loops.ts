import { LIMITS } from '../input/limits.ts';
import { decimalValue } from '../language/arithmetic.ts';
import type { Instruction } from '../language/code.ts';
import { fail, isDecimal, listOf, numberOf, within, type Value } from '../language/value.ts';
import type { Heap } from './runtime/heap.ts';
import type { Runtime } from './runtime/runtime.ts';
import { itemAt } from './runtime/vector.ts';
import type { Thread } from './thread.ts';
import type { Variables } from './variables.ts';

/** Lets a count in steps of 0.1 reach 0.3, although three of them make a little more. */
const SLACK = 1e-9;

export function beginCounting(
  thread: Thread,
  { arg, block }: Instruction<'count'>,
  [first, last, by]: readonly Value[],
): void {
  const [from, to, size] = [numberOf(first!), numberOf(last!), Math.abs(numberOf(by!))];
  if (size === 0) fail('zero-step');
  const step = to < from ? -size : size;
  const counter = { place: arg, items: null, from, step, isDecimal: isDecimal(first!) || isDecimal(by!) };
  const rounds = Math.floor((to - from) / step + (counter.isDecimal ? SLACK : 0)) + 1;
  thread.beginLoop(within(rounds, 1, 2 * LIMITS.number + 1), counter, block);
}

/** A text is gone through as the list of its letters. */
export function beginEach(
  thread: Thread,
  { arg, block }: Instruction<'each'>,
  sequence: Value,
  runtime: Runtime,
): void {
  const items = typeof sequence === 'string' ? runtime.newList(Array.from(sequence)) : listOf(sequence);
  const counter = { place: arg, items, from: 0, step: 1, isDecimal: false };
  thread.beginLoop(runtime.heap.itemsOf(items).length, counter, block);
}

/** As in Python, a loop over a list sees what is added to it and taken from it on the way. */
export function roundsLeft({ loop: { round, rounds, counter } }: Thread, heap: Heap): number {
  return (counter === null || counter.items === null ? rounds : heap.itemsOf(counter.items).length) - round;
}

export function beginRound(thread: Thread, variables: Variables, heap: Heap): void {
  const frame = thread.nextRound();
  if (frame.counter === null) return;
  const { place, items, from, step, isDecimal } = frame.counter;
  const number = from + step * (frame.round - 1);
  let value = isDecimal ? decimalValue(number) : number;
  if (items !== null) {
    frame.rounds = heap.itemsOf(items).length;
    value = itemAt(heap.itemsOf(items), number);
  }
  if (place.isLocal) thread.setLocal(place.slot, value);
  else variables.set(place.slot, value);
}
