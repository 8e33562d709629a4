import { LIMITS } from '../input/limits.ts';
import type { Comparison, Operation } from './tree.ts';
import { fail, isDecimal, numberOf, within, type Value } from './value.ts';

/** The limit fits in 32 bits, so `| 0` loses nothing. It turns -0, which JSON cannot hold, into 0. */
export const wholeValue = (number: number): number => within(number, -LIMITS.number, LIMITS.number) | 0;

export function decimalValue(number: number): Value {
  within(number, -LIMITS.number, LIMITS.number);
  return Number.isInteger(number) ? { decimal: number } : number;
}

export function calculate(operator: Operation, left: Value, right: Value): Value {
  if (typeof left === 'number' && typeof right === 'number' && (left | 0) === left && (right | 0) === right) {
    return wholeValue(onWholes(operator, left, right));
  }
  const a = numberOf(left);
  const b = numberOf(right);
  if (!isDecimal(left) && !isDecimal(right)) return wholeValue(onWholes(operator, a, b));
  if (operator === '/') return decimalValue(decimalQuotient(a, b));
  return decimalValue(operator === '%' ? decimalRemainder(a, b) : onWholes(operator, a, b));
}

function onWholes(operator: Operation, a: number, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return Math.floor(divide(a, b));
    case '%':
      return a - b * Math.floor(divide(a, b));
  }
}

export const divide = (a: number, b: number): number => (b === 0 ? fail('division-by-zero') : a / b);

/** It has the sign of the divisor, as in Python. */
function decimalRemainder(a: number, b: number): number {
  if (b === 0) fail('division-by-zero');
  const rest = a % b;
  if (rest === 0) return 0 * b;
  return rest < 0 === b < 0 ? rest : rest + b;
}

/** It agrees with the remainder: 1 / 0.1 is 9, because 0.1 is a little more than a tenth. */
function decimalQuotient(a: number, b: number): number {
  const quotient = Math.round((a - decimalRemainder(a, b)) / b);
  return quotient === 0 ? 0 * (a / b) : quotient;
}

/** A half goes to the even neighbour, as in Python. */
export function rounded(number: number): number {
  const nearest = Math.round(number);
  return nearest - number === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

export function compareNumbers(operator: Comparison, a: number, b: number): boolean {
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
