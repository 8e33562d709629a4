import { compareNumbers } from '../../language/arithmetic.ts';
import type { Comparison } from '../../language/tree.ts';
import { LIMITS } from '../../input/limits.ts';
import { fail, isList, isNumeric, numberOf, type ListHandle, type Value } from '../../language/value.ts';
import { Random, type Seed } from '../random.ts';
import { withLine, type ConsoleState } from './console.ts';
import { reprOf } from './format.ts';
import { Heap, type HeapState } from './heap.ts';
import { itemAt, type Vector } from './vector.ts';

/** What a run holds besides its world, its variables and its threads. */
export interface RuntimeState {
  readonly heap: HeapState;
  readonly seed: Seed;
  readonly console: ConsoleState;
}

/** Going through so many characters or items counts as one command, so the limit on commands bounds time and memory. */
const SIZE_OF_A_COMMAND = 4;

/** Lists, random numbers and the console of a run that is under way, and all that is worked out with them. */
export class Runtime {
  readonly heap: Heap;
  console: ConsoleState;
  /** Goes up with every change, so that the cycle detector need not compare lists. */
  changes = 0;
  private readonly generator: Random;
  private work = 0;

  constructor(state: RuntimeState) {
    this.heap = new Heap(state.heap);
    this.generator = new Random(state.seed);
    this.console = state.console;
  }

  snapshot(): RuntimeState {
    return { heap: this.heap.snapshot(), seed: this.generator.seed, console: this.console };
  }

  /** Counts work on so many characters or items. */
  spend(size: number): void {
    this.work += Math.floor(size / SIZE_OF_A_COMMAND);
  }

  /** The commands that large values have cost since this was last asked. */
  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  get random(): Random {
    this.changes++;
    return this.generator;
  }

  newList(items: readonly Value[]): ListHandle {
    this.changes++;
    this.work += items.length;
    return this.heap.create(items);
  }

  edit(list: ListHandle, growth = 0): Vector<Value> {
    this.changes++;
    return this.heap.edit(list, growth);
  }

  print(text: string): void {
    this.changes++;
    for (const line of text.split('\n')) this.console = withLine(this.console, 'output', line);
  }

  ask(prompt: string): string {
    this.changes++;
    const { answers, answered, isScripted } = (this.console = withLine(this.console, 'prompt', prompt));
    const answer = answers[answered] ?? fail(isScripted ? 'no-input' : 'needs-input');
    this.console = { ...withLine(this.console, 'answer', answer), answered: answered + 1 };
    return answer;
  }

  /** A value as `print` shows it. */
  textOf(value: Value): string {
    const text = typeof value === 'string' ? value : reprOf(value, this.heap, LIMITS.textLength);
    this.spend(text.length);
    return text.length > LIMITS.textLength ? fail('text-too-long') : text;
  }

  isTruthy(value: Value): boolean {
    if (isList(value)) return this.heap.itemsOf(value).length > 0;
    return isNumeric(value) ? numberOf(value) !== 0 : Boolean(value);
  }

  /** Any two values are equal or not. Only two numbers or two texts are in an order. */
  compare(operator: Comparison, left: Value, right: Value): boolean {
    if (operator === '=' || operator === '!=') return this.equals(left, right) === (operator === '=');
    if (typeof left !== 'string' || typeof right !== 'string') {
      return compareNumbers(operator, numberOf(left), numberOf(right));
    }
    let at = 0;
    while (at < left.length && left[at] === right[at]) at++;
    this.spend(at);
    return compareNumbers(operator, left.codePointAt(at) ?? -1, right.codePointAt(at) ?? -1);
  }

  equals(a: Value, b: Value, depth = 0): boolean {
    if (typeof a === 'string') this.spend(a.length);
    if (!isList(a) || !isList(b)) return a === b || (isNumeric(a) && isNumeric(b) && numberOf(a) === numberOf(b));
    if (a.list === b.list) return true;
    const [these, those] = [this.heap.itemsOf(a), this.heap.itemsOf(b)];
    if (these.length !== those.length) return false;
    // Lists that hold one another many times over could take for ever inside this one block.
    this.work += 1 + these.length;
    if (depth > LIMITS.nesting || this.work > LIMITS.commands) fail('too-much-data');
    for (let at = 0; at < these.length; at++) {
      if (!this.equals(itemAt(these, at), itemAt(those, at), depth + 1)) return false;
    }
    return true;
  }
}
