import {
  bodiesOf,
  expressionsOf,
  isDefinition,
  operandsOf,
  statementsOf,
  type Expression,
  type Statement,
  type Tree,
} from '../tree.ts';

const readsIn = (expression: Expression): string[] =>
  expression.kind === 'variable' ? [expression.name] : operandsOf(expression).flatMap(readsIn);

/** The variables that a statement reads, leaving aside the statements inside it. */
export const readsOf = (statement: Statement): string[] => expressionsOf(statement).flatMap(readsIn);

/** The variable that a statement assigns, if any, and the numbers that could make it negative. */
function assignmentsOf(statement: Statement): { variable: string; sources: Expression[] }[] {
  switch (statement.kind) {
    case 'set':
      return [{ variable: statement.variable, sources: [statement.value] }];
    case 'change':
      return [{ variable: statement.variable, sources: [statement.by] }];
    case 'count':
      return [{ variable: statement.variable, sources: [statement.from, statement.to] }];
    case 'action':
    case 'repeat':
    case 'until':
    case 'while':
    case 'if':
    case 'define':
    case 'call':
    case 'waitUntil':
      return [];
  }
}

const writeOf = (statement: Statement): string[] => assignmentsOf(statement).map(({ variable }) => variable);

/** The variables that these very statements assign, not counting the functions that they call. */
export const writesIn = (tree: Tree): string[] => [...new Set(statementsOf(tree).flatMap(writeOf))];

export const variablesIn = (tree: Tree): string[] => [
  ...new Set(statementsOf(tree).flatMap((statement) => [...writeOf(statement), ...readsOf(statement)])),
];

/** What a program does with its variables. It tells a printer where the plain way to write something is safe. */
export class Usage {
  /** Every variable but those that are only ever a loop's own counter, and so can be local to it. */
  readonly shared = new Set<string>();
  private readonly mayBeNegative = new Set<string>();
  private readonly functions: ReadonlyMap<string, Tree>;

  constructor(program: Tree) {
    this.functions = new Map(program.filter(isDefinition).map((found) => [found.name, found.body]));
    this.findShared(program, []);
    this.findNegatives(program);
  }

  /** Whether a number comes to the same before and after `body`. A sensor's may not. */
  isSteady(expression: Expression, body: Tree): boolean {
    switch (expression.kind) {
      case 'variable':
        return !this.writes(body, expression.name);
      case 'sensor':
      case 'condition':
        return false;
      case 'number':
      case 'math':
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
        return operandsOf(expression).every((operand) => this.isSteady(operand, body));
    }
  }

  isNeverNegative(expression: Expression): boolean {
    switch (expression.kind) {
      case 'number':
        return expression.value >= 0;
      case 'variable':
        return !this.mayBeNegative.has(expression.name);
      case 'sensor':
        return false;
      case 'math': {
        const { operator, left, right } = expression;
        return operator !== '-' && this.isNeverNegative(right) && (operator === '%' || this.isNeverNegative(left));
      }
      case 'condition':
      case 'compare':
      case 'not':
      case 'and':
      case 'or':
        return true;
    }
  }

  private writes(body: Tree, variable: string): boolean {
    // A set's iterator also visits what is added on the way.
    const reached = new Set([body]);
    for (const program of reached) {
      for (const statement of statementsOf(program)) {
        if (writeOf(statement).includes(variable)) return true;
        if (statement.kind === 'call') reached.add(this.functions.get(statement.name) ?? body);
      }
    }
    return false;
  }

  private findShared(program: Tree, counters: readonly string[]): void {
    for (const statement of program) {
      const counter =
        statement.kind === 'count' && !this.writes(statement.body, statement.variable) ? [statement.variable] : [];
      if (!counter.length) for (const name of writeOf(statement)) this.shared.add(name);
      for (const name of readsOf(statement)) if (!counters.includes(name)) this.shared.add(name);
      for (const body of bodiesOf(statement)) this.findShared(body, [...counters, ...counter]);
    }
  }

  private findNegatives(tree: Tree): void {
    const assignments = statementsOf(tree).flatMap(assignmentsOf);
    for (let known = -1; known < this.mayBeNegative.size;) {
      known = this.mayBeNegative.size;
      for (const { variable, sources } of assignments) {
        if (sources.some((number) => !this.isNeverNegative(number))) this.mayBeNegative.add(variable);
      }
    }
  }
}
