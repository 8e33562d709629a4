// `Math.pow` differs in its last digit between JavaScript engines, so a power is made of products and square roots,
// which IEEE 754 fixes to the bit. They are double-doubles (Dekker, 1971), so that only the result is rounded.
import { fail } from './value.ts';

/** The sum of a number and a far smaller one. */
type Pair = readonly [high: number, low: number];

const ONE: Pair = [1, 0];
const SPLITTER = 134_217_729;
/** A further root is too near 1 to change a result. */
const MOST_ROOTS = 100;

function pairOf(a: number, b: number): Pair {
  const high = a + b;
  return [high, b - (high - a)];
}

function halves(a: number): Pair {
  const high = SPLITTER * a - (SPLITTER * a - a);
  return [high, a - high];
}

function product([a, aLow]: Pair, [b, bLow]: Pair): Pair {
  const [[a1, a2], [b1, b2]] = [halves(a), halves(b)];
  const error = a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2;
  return pairOf(a * b, error + (a * bLow + aLow * b));
}

function reciprocal(a: number): Pair {
  const [high, low] = product([a, 0], [1 / a, 0]);
  return pairOf(1 / a, (1 - high - low) / a);
}

function squareRoot([a, aLow]: Pair): Pair {
  const root = Math.sqrt(a);
  const [high, low] = product([root, 0], [root, 0]);
  return pairOf(root, (a - high - low + aLow) / (2 * root));
}

/** A result too large for a number is not finite. */
export function power(base: number, exponent: number): number {
  if (base === 0 && exponent < 0) fail('division-by-zero');
  if (base < 0 && !Number.isInteger(exponent)) fail('undefined-number');
  if (base === 0) return exponent === 0 ? 1 : exponent % 2 === 1 ? base : 0;
  const start: Pair = exponent < 0 ? reciprocal(base) : [base, 0];
  const size = Math.abs(exponent);
  let result = ONE;
  for (let bits = Math.floor(size), square = start; bits > 0; bits >>= 1, square = product(square, square)) {
    if (bits & 1) result = product(result, square);
  }
  for (let bits = size % 1, root = start, roots = 0; bits > 0 && roots < MOST_ROOTS; bits = (bits * 2) % 1, roots++) {
    root = squareRoot(root);
    if (bits >= 0.5) result = product(result, root);
  }
  return result[0];
}
