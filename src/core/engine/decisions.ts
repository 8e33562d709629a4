import { LIMITS } from '../input/limits.ts';
import { calculate } from '../language/arithmetic.ts';
import type { Operation } from '../language/tree.ts';

/** A place where a number decided the course of a run. */
type Decision =
  /** Only whether it was below, at or above zero mattered. */
  | { readonly kind: 'sign'; readonly value: number }
  | { readonly kind: 'exact'; readonly value: number }
  | { readonly kind: 'math'; readonly operator: Operation; readonly left: number; readonly right: number };

type MathDecision = Extract<Decision, { kind: 'math' }>;

/** A log takes memory, so a longer one is given up. */
const MOST_DECISIONS = 200_000;

/** All that numbers decided in one period of a run. Two of these show for how long the run will keep to its course. */
export class DecisionLog {
  private readonly decisions: Decision[] = [];

  sign(value: number): void {
    this.add({ kind: 'sign', value });
  }

  exact(value: number): void {
    this.add({ kind: 'exact', value });
  }

  math(operator: Operation, left: number, right: number): void {
    this.add({ kind: 'math', operator, left, right });
  }

  /** How many more periods are sure to take the course of this one and the one `before`, if numbers keep their pace. */
  periodsAlike(before: DecisionLog): number {
    const { decisions } = this;
    if (decisions.length !== before.decisions.length || decisions.length === MOST_DECISIONS) return 0;
    return decisions.reduce((least, now, at) => Math.min(least, periodsAlike(before.decisions[at]!, now)), Infinity);
  }

  /** A divisor that does not go into the pace of what it divides. Over that many periods it would. */
  unevenDivisor(before: DecisionLog): number | undefined {
    for (const [at, now] of this.decisions.entries()) {
      const then = before.decisions[at];
      const isDivision = now.kind === 'math' && (now.operator === '/' || now.operator === '%');
      if (isDivision && then?.kind === 'math' && !isLinear(then, now)) return Math.abs(now.right);
    }
    return undefined;
  }

  private add(decision: Decision): void {
    if (this.decisions.length < MOST_DECISIONS) this.decisions.push(decision);
  }
}

function periodsAlike(then: Decision, now: Decision): number {
  switch (now.kind) {
    case 'sign':
      return then.kind === 'sign' ? periodsWithSign(then.value, now.value) : 0;
    case 'exact':
      return then.kind === 'exact' && then.value === now.value ? Infinity : 0;
    case 'math': {
      if (then.kind !== 'math' || then.operator !== now.operator || !isLinear(then, now)) return 0;
      const [a, b] = [resultOf(then), resultOf(now)];
      const tooLarge = LIMITS.number + 1;
      return Math.min(periodsWithSign(tooLarge - a, tooLarge - b), periodsWithSign(tooLarge + a, tooLarge + b));
    }
  }
}

const resultOf = ({ operator, left, right }: MathDecision): number => calculate(operator, left, right) as number;

/** Whether the result changes by the same amount in every period, given that the operands do. */
function isLinear(then: MathDecision, now: MathDecision): boolean {
  switch (now.operator) {
    case '+':
    case '-':
      return true;
    case '*':
      return then.left === now.left || then.right === now.right;
    case '/':
    case '%':
      return then.right === now.right && (now.left - then.left) % now.right === 0;
  }
}

function periodsWithSign(then: number, now: number): number {
  if (Math.sign(then) !== Math.sign(now)) return 0;
  const approach = Math.abs(then) - Math.abs(now);
  return approach > 0 ? Math.ceil(Math.abs(now) / approach) - 1 : Infinity;
}
