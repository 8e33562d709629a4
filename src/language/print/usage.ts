import { bodiesOf, statementsOf } from '../program.ts';
import type { Condition, Expression, Program, Statement } from '../program.ts';

type Compound = Exclude<Statement, string>;
export type Definition = Extract<Compound, { define: string }>;
export type Counting = Extract<Compound, { count: string }>;

export const isDefinition = (statement: Statement): statement is Definition =>
  typeof statement !== 'string' && 'define' in statement;

const compoundsOf = (program: Program): Compound[] =>
  statementsOf(program).filter((statement) => typeof statement !== 'string');

/** The variables that a number or a condition reads. */
function readsIn(part: Expression | Condition): string[] {
  if (typeof part !== 'object') return [];
  if ('get' in part) return [part.get];
  if ('not' in part) return readsIn(part.not);
  const inner: readonly (Expression | Condition)[] = 'of' in part ? part.of : 'and' in part ? part.and : part.or;
  return inner.flatMap(readsIn);
}

/** The variables that a statement reads, leaving aside the statements inside it. */
export function readsOf(statement: Statement): string[] {
  if (typeof statement === 'string') return [];
  const { do: _do, else: _else, ...parts } = statement as Record<string, unknown>;
  return (Object.values(parts).flat() as (Expression | Condition)[]).flatMap(readsIn);
}

function writeOf(statement: Compound): string[] {
  if ('set' in statement) return [statement.set];
  if ('change' in statement) return [statement.change];
  return 'count' in statement ? [statement.count] : [];
}

/** The variables that these very statements assign, not counting the functions that they call. */
export const writesIn = (program: Program): string[] => [...new Set(compoundsOf(program).flatMap(writeOf))];

export const variablesIn = (program: Program): string[] => [
  ...new Set(compoundsOf(program).flatMap((statement) => [...writeOf(statement), ...readsOf(statement)])),
];

/** What a program does with its variables. It tells a printer where the plain way to write something is safe. */
export class Usage {
  /** Every variable but those that are only ever a loop's own counter, and so can be local to it. */
  readonly shared = new Set<string>();
  private readonly mayBeNegative = new Set<string>();
  private readonly functions: ReadonlyMap<string, Program>;

  constructor(program: Program) {
    this.functions = new Map(program.filter(isDefinition).map((found) => [found.define, found.do]));
    this.findShared(program, []);
    this.findNegatives(compoundsOf(program));
  }

  /** Whether a number comes to the same before and after `body`. A sensor's may not. */
  isSteady(number: Expression, body: Program): boolean {
    if (typeof number !== 'object') return typeof number === 'number';
    if ('get' in number) return !this.writes(body, number.get);
    return number.of.every((part) => this.isSteady(part, body));
  }

  isNeverNegative(number: Expression): boolean {
    if (typeof number !== 'object') return typeof number === 'number' && number >= 0;
    if ('get' in number) return !this.mayBeNegative.has(number.get);
    if (number.math === '%') return this.isNeverNegative(number.of[1]);
    return number.math !== '-' && number.of.every((part) => this.isNeverNegative(part));
  }

  private writes(body: Program, variable: string): boolean {
    // A set's iterator also visits what is added on the way.
    const reached = new Set([body]);
    for (const program of reached) {
      for (const statement of compoundsOf(program)) {
        if (writeOf(statement).includes(variable)) return true;
        if ('call' in statement) reached.add(this.functions.get(statement.call) ?? body);
      }
    }
    return false;
  }

  private findShared(program: Program, counters: readonly string[]): void {
    for (const statement of program) {
      if (typeof statement === 'string') continue;
      const counter = 'count' in statement && !this.writes(statement.do, statement.count) ? [statement.count] : [];
      if (!counter.length) for (const name of writeOf(statement)) this.shared.add(name);
      for (const name of readsOf(statement)) if (!counters.includes(name)) this.shared.add(name);
      for (const body of bodiesOf(statement)) this.findShared(body, [...counters, ...counter]);
    }
  }

  private findNegatives(statements: readonly Compound[]): void {
    const sourcesOf = (statement: Compound): Expression[] => {
      if ('count' in statement) return [statement.from, statement.to];
      return 'set' in statement ? [statement.to] : 'change' in statement ? [statement.by] : [];
    };
    for (let known = -1; known < this.mayBeNegative.size;) {
      known = this.mayBeNegative.size;
      for (const statement of statements) {
        if (sourcesOf(statement).some((number) => !this.isNeverNegative(number))) {
          this.mayBeNegative.add(writeOf(statement)[0]!);
        }
      }
    }
  }
}
