import { LIMITS } from '../input/limits.ts';
import type { Comparison, Operation } from './tree.ts';

/** What an expression comes to, and what a variable holds. A number is whole. As in Python, true counts as 1. */
export type Value = number | boolean;

/** Thrown by a block that cannot be worked out. The machine turns it into a crash on that block. */
export class RuntimeError extends Error {
  constructor(readonly reason: 'division-by-zero' | 'no-value' | 'out-of-range' | 'zero-step') {
    super(reason);
  }
}

export const isTruthy = (value: Value): boolean => value !== false && value !== 0;

export function numberWithin(value: Value, least: number, most: number): number {
  const number = +value;
  if (number < least || number > most) throw new RuntimeError('out-of-range');
  return number;
}

export function calculate(operator: Operation, left: Value, right: Value): Value {
  // The limit fits in 32 bits, so `| 0` loses nothing. It turns -0, which JSON cannot hold, into 0.
  return numberWithin(arithmetic(operator, +left, +right), -LIMITS.number, LIMITS.number) | 0;
}

function arithmetic(operator: Operation, a: number, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return quotient(a, b);
    case '%':
      return a - b * quotient(a, b);
  }
}

function quotient(a: number, b: number): number {
  if (b === 0) throw new RuntimeError('division-by-zero');
  return Math.floor(a / b);
}

export function compare(operator: Comparison, left: Value, right: Value): boolean {
  const a = +left;
  const b = +right;
  switch (operator) {
    case '=':
      return a === b;
    case '!=':
      return a !== b;
    case '<':
      return a < b;
    case '<=':
      return a <= b;
    case '>':
      return a > b;
    case '>=':
      return a >= b;
  }
}
