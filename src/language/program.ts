/** The pupil's code as a JSON tree. docs/formats.md describes it for authors. */
export type Program = readonly Statement[];

/** A plain string is one of the game's actions. */
export type Statement = string | (Compound & { readonly id?: string });

type Compound =
  | { readonly action: string; readonly with?: readonly Expression[] }
  | { readonly repeat: Expression; readonly do: Program }
  | { readonly until: Condition; readonly do: Program }
  | { readonly while: Condition; readonly do: Program }
  | { readonly if: Condition; readonly do: Program; readonly else?: Program }
  | { readonly define: string; readonly do: Program }
  | { readonly call: string }
  | { readonly waitUntil: Condition }
  | { readonly set: string; readonly to: Expression }
  | { readonly change: string; readonly by: Expression }
  | CountingLoop;

/** Counts up or down, whichever leads from `from` to `to`, in steps the size of `by`. */
interface CountingLoop {
  readonly count: string;
  readonly from: Expression;
  readonly to: Expression;
  readonly by: Expression;
  readonly do: Program;
}

/** A plain string is one of the game's conditions. */
export type Condition =
  | string
  | { readonly not: Condition }
  | { readonly and: readonly Condition[] }
  | { readonly or: readonly Condition[] }
  | { readonly compare: Comparison; readonly of: Operands };

/** Always a whole number. A plain string is one of the game's sensors. */
export type Expression =
  number | string | { readonly get: string } | { readonly math: Operation; readonly of: Operands };

export type Operands = readonly [Expression, Expression];

export const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** `/` rounds down, and `%` is what that leaves. */
export const OPERATIONS = ['+', '-', '*', '/', '%'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** What a level's `blocks` may name besides actions and sensors. `define` brings `call`; `set` and `count` bring `get`. */
export const LANGUAGE_BLOCKS = [
  'repeat',
  'until',
  'while',
  'if',
  'ifElse',
  'define',
  'waitUntil',
  'set',
  'change',
  'count',
  'math',
] as const;

/** What a level's `conditions` may name besides the game's own. */
export const LANGUAGE_CONDITIONS = ['not', 'and', 'or', 'compare'] as const;

/** A statement's place in reading order, from 0: a block, then its `do`, then its `else`. */
export type BlockIndex = number;

/** The key that tells each kind of object statement from the others. */
export const STATEMENT_KEYS = [
  'action',
  'repeat',
  'until',
  'while',
  'if',
  'define',
  'call',
  'waitUntil',
  'set',
  'change',
  'count',
] as const;

/** The kind of block that a statement is: an action's name, `repeat`, `ifElse`, `call` and so on. */
export function blockName(statement: Statement): string {
  if (typeof statement === 'string') return statement;
  if ('action' in statement) return statement.action;
  if ('else' in statement) return 'ifElse';
  return STATEMENT_KEYS.find((key) => key in statement)!;
}

/** The lists of statements inside a statement. */
export function bodiesOf(statement: Statement): Program[] {
  if (typeof statement === 'string' || !('do' in statement)) return [];
  return 'else' in statement && statement.else ? [statement.do, statement.else] : [statement.do];
}

/** Every statement, at its `BlockIndex`. */
export function statementsOf(program: Program, found: Statement[] = []): Statement[] {
  for (const statement of program) {
    found.push(statement);
    if (typeof statement !== 'string') for (const body of bodiesOf(statement)) statementsOf(body, found);
  }
  return found;
}

export const countBlocks = (program: Program): number => statementsOf(program).length;
