// `Math.sin` differs in its last digits between JavaScript engines. These use only the arithmetic that IEEE 754
// fixes to the bit, so a drawing and its mark are the same everywhere.

const RADIANS_A_DEGREE = Math.PI / 180;
/** Up to 45 degrees, a further term of either series is too small to change a result. */
const TERMS = 9;

/** The Taylor series of cos x, or with `shift` 1, of sin x / x. */
function series(x: number, shift: 0 | 1): number {
  let sum = 1;
  for (let n = 2 * TERMS + shift; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return sum;
}

/** For an angle from 0 to 90 degrees. */
function sinOfAcute(degrees: number): number {
  if (degrees === 30) return 0.5;
  if (degrees === 45) return Math.SQRT1_2;
  if (degrees > 45) return series((90 - degrees) * RADIANS_A_DEGREE, 0);
  const x = degrees * RADIANS_A_DEGREE;
  return x * series(x, 1);
}

/** Exact wherever the answer is 0, a half or 1, and never -0. */
export function sinDegrees(degrees: number): number {
  const turn = Math.abs(degrees) % 360;
  const half = turn % 180;
  const size = sinOfAcute(half > 90 ? 180 - half : half);
  return degrees < 0 === turn >= 180 ? size : 0 - size;
}

export const cosDegrees = (degrees: number): number => sinDegrees(90 - (Math.abs(degrees) % 360));
