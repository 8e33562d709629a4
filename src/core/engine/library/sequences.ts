import { fail, listOf, wholeOf, wrongType, type Value } from '../../language/value.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { itemAt } from '../runtime/vector.ts';

/** A text's letters, which are code points, as in Python. */
function lettersOf(value: Value, runtime: Runtime): ArrayLike<string> {
  if (typeof value !== 'string') return wrongType(value, 'not-a-text');
  runtime.spend(value.length);
  return /[\ud800-\udfff]/.test(value) ? Array.from(value) : value;
}

export const lengthOf = (sequence: Value, runtime: Runtime): number =>
  (typeof sequence === 'string' ? lettersOf(sequence, runtime) : runtime.heap.itemsOf(listOf(sequence))).length;

/** Places count from 0, and back from -1. */
export function indexIn(length: number, place: Value): number {
  const given = wholeOf(place);
  const index = given < 0 ? given + length : given;
  return index >= 0 && index < length ? index : fail('no-such-item');
}

export function itemOf(sequence: Value, place: Value, runtime: Runtime): Value {
  if (typeof sequence === 'string') return letterOf(sequence, place, runtime);
  const items = runtime.heap.itemsOf(listOf(sequence));
  return itemAt(items, indexIn(items.length, place));
}

export function letterOf(text: Value, place: Value, runtime: Runtime): string {
  const letters = lettersOf(text, runtime);
  return letters[indexIn(letters.length, place)]!;
}

export function contains(sequence: Value, wanted: Value, runtime: Runtime): boolean {
  if (typeof sequence === 'string') {
    runtime.spend(sequence.length);
    return typeof wanted === 'string' ? sequence.includes(wanted) : wrongType(wanted, 'not-a-text');
  }
  const items = runtime.heap.itemsOf(listOf(sequence));
  let at = 0;
  while (at < items.length && !runtime.equals(itemAt(items, at), wanted)) at++;
  runtime.spend(at);
  return at < items.length;
}
