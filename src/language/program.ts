import type * as T from './tree.ts';
import type { Comparison, Operation } from './tree.ts';
export { COMPARISONS, OPERATIONS, type BlockIndex, type Comparison, type Operation } from './tree.ts';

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

/** The tree of a program that `readProgram` has checked, or of a part of one. */
export const treeOf = (program: Program): T.Tree => program.map(statementFrom);

export function statementFrom(stored: Statement): T.Statement {
  if (typeof stored === 'string') return { kind: 'action', name: stored, args: [] };
  const statement = compoundFrom(stored);
  return stored.id === undefined ? statement : { ...statement, id: stored.id };
}

function compoundFrom(stored: Compound): T.Statement {
  if ('action' in stored) return { kind: 'action', name: stored.action, args: (stored.with ?? []).map(numberFrom) };
  if ('repeat' in stored) return { kind: 'repeat', times: numberFrom(stored.repeat), body: treeOf(stored.do) };
  if ('until' in stored) return { kind: 'until', condition: conditionFrom(stored.until), body: treeOf(stored.do) };
  if ('while' in stored) return { kind: 'while', condition: conditionFrom(stored.while), body: treeOf(stored.do) };
  if ('if' in stored) {
    const branch = { kind: 'if', condition: conditionFrom(stored.if), body: treeOf(stored.do) } as const;
    return stored.else ? { ...branch, elseBody: treeOf(stored.else) } : branch;
  }
  if ('define' in stored) return { kind: 'define', name: stored.define, body: treeOf(stored.do) };
  if ('call' in stored) return { kind: 'call', name: stored.call };
  if ('waitUntil' in stored) return { kind: 'waitUntil', condition: conditionFrom(stored.waitUntil) };
  if ('set' in stored) return { kind: 'set', variable: stored.set, value: numberFrom(stored.to) };
  if ('change' in stored) return { kind: 'change', variable: stored.change, by: numberFrom(stored.by) };
  if ('count' in stored) {
    const [from, to, by] = [numberFrom(stored.from), numberFrom(stored.to), numberFrom(stored.by)];
    return { kind: 'count', variable: stored.count, from, to, by, body: treeOf(stored.do) };
  }
  return stored satisfies never;
}

const numberFrom = (stored: Expression): T.Expression => expressionFrom(stored, 'sensor');
const conditionFrom = (stored: Condition): T.Expression => expressionFrom(stored, 'condition');

/** `word` is what a plain string stands for in this place. */
function expressionFrom(stored: Expression | Condition, word: 'sensor' | 'condition'): T.Expression {
  if (typeof stored === 'number') return { kind: 'number', value: stored };
  if (typeof stored === 'string') return { kind: word, name: stored };
  if ('get' in stored) return { kind: 'variable', name: stored.get };
  if ('math' in stored) return { kind: 'math', operator: stored.math, ...sidesFrom(stored.of) };
  if ('compare' in stored) return { kind: 'compare', operator: stored.compare, ...sidesFrom(stored.of) };
  if ('not' in stored) return { kind: 'not', operand: conditionFrom(stored.not) };
  if ('and' in stored) return { kind: 'and', operands: stored.and.map(conditionFrom) };
  if ('or' in stored) return { kind: 'or', operands: stored.or.map(conditionFrom) };
  return stored satisfies never;
}

const sidesFrom = ([left, right]: Operands): Record<'left' | 'right', T.Expression> => ({
  left: numberFrom(left),
  right: numberFrom(right),
});
