import { LIMITS } from '../input/limits.ts';
import type { Comparison, Condition, Expression, Operation } from '../language/program.ts';
import type { Game } from './game.ts';

export type Variables = Readonly<Record<string, number>>;

/** Thrown by a block that cannot be worked out. The machine turns it into a crash on that block. */
export class Fault extends Error {
  constructor(readonly reason: 'division-by-zero' | 'no-value' | 'out-of-range' | 'zero-step') {
    super(reason);
  }
}

const COMPARE: Record<Comparison, (a: number, b: number) => boolean> = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const OPERATE: Record<Operation, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': quotient,
  '%': (a, b) => a - b * quotient(a, b),
};

function quotient(a: number, b: number): number {
  if (b === 0) throw new Fault('division-by-zero');
  return Math.floor(a / b);
}

/** Works out numbers and conditions for one game, and counts the work, so that a long one is not free. */
export class Evaluator {
  work = 0;

  constructor(private readonly game: Game) {}

  number(expression: Expression, world: unknown, variables: Variables): number {
    if (typeof expression === 'number') return expression;
    if (typeof expression === 'string') return this.game.sensors![expression]!.read(world);
    if ('get' in expression) {
      if (!Object.hasOwn(variables, expression.get)) throw new Fault('no-value');
      return variables[expression.get]!;
    }
    this.work++;
    const [a, b] = expression.of;
    const value = OPERATE[expression.math](this.number(a, world, variables), this.number(b, world, variables));
    if (Math.abs(value) > LIMITS.number) throw new Fault('out-of-range');
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return value + 0;
  }

  holds(condition: Condition, world: unknown, variables: Variables): boolean {
    if (typeof condition === 'string') return this.game.conditions[condition]!.holds(world);
    if ('compare' in condition) {
      const [a, b] = condition.of;
      return COMPARE[condition.compare](this.number(a, world, variables), this.number(b, world, variables));
    }
    const holds = (part: Condition): boolean => (this.work++, this.holds(part, world, variables));
    if ('not' in condition) return !holds(condition.not);
    return 'and' in condition ? condition.and.every(holds) : condition.or.some(holds);
  }
}
