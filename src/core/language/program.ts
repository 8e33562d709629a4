import { sizeOf, type Comparison, type Expression, type Operation, type Statement, type Tree } from './tree.ts';

/**
 * The pupil's code as it is stored and sent: JSON, which docs/embedders/formats.md describes for authors. Code that looks inside
 * a program works on its `treeOf`. Only this file and `read-program.ts` tell stored nodes apart by their keys.
 */
export type Program = readonly StoredStatement[];

/** A plain string is one of the game's actions. */
export type StoredStatement = string | (Compound & { readonly id?: string });

type Compound =
  | { readonly action: string; readonly with?: readonly StoredNumber[] }
  | { readonly repeat: StoredNumber; readonly do: Program }
  | { readonly until: StoredCondition; readonly do: Program }
  | { readonly while: StoredCondition; readonly do: Program }
  | { readonly if: StoredCondition; readonly do: Program; readonly else?: Program }
  | { readonly define: string; readonly do: Program }
  | { readonly call: string }
  | { readonly waitUntil: StoredCondition }
  | { readonly set: string; readonly to: StoredNumber }
  | { readonly change: string; readonly by: StoredNumber }
  | CountingLoop;

/** Counts up or down, whichever leads from `from` to `to`, in steps the size of `by`. */
interface CountingLoop {
  readonly count: string;
  readonly from: StoredNumber;
  readonly to: StoredNumber;
  readonly by: StoredNumber;
  readonly do: Program;
}

/** A plain string is one of the game's conditions. */
export type StoredCondition =
  | string
  | { readonly not: StoredCondition }
  | { readonly and: readonly StoredCondition[] }
  | { readonly or: readonly StoredCondition[] }
  | { readonly compare: Comparison; readonly of: StoredOperands };

/** Always a whole number. A plain string is one of the game's sensors. */
export type StoredNumber =
  number | string | { readonly get: string } | { readonly math: Operation; readonly of: StoredOperands };

export type StoredOperands = readonly [StoredNumber, StoredNumber];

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

export const countBlocks = (program: Program): number => sizeOf(treeOf(program));

/** The tree of a program that `readProgram` has checked, or of a part of one. */
export const treeOf = (program: Program): Tree => program.map(statementFrom);

export function statementFrom(stored: StoredStatement): Statement {
  if (typeof stored === 'string') return { kind: 'action', name: stored, args: [] };
  const statement = compoundFrom(stored);
  return stored.id === undefined ? statement : { ...statement, id: stored.id };
}

function compoundFrom(stored: Compound): Statement {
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

const numberFrom = (stored: StoredNumber): Expression => expressionFrom(stored, 'sensor');
const conditionFrom = (stored: StoredCondition): Expression => expressionFrom(stored, 'condition');

/** `word` is what a plain string stands for in this place. */
function expressionFrom(stored: StoredNumber | StoredCondition, word: 'sensor' | 'condition'): Expression {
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

const sidesFrom = ([left, right]: StoredOperands): Record<'left' | 'right', Expression> => ({
  left: numberFrom(left),
  right: numberFrom(right),
});
