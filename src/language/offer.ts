import { blockName, statementsOf } from './program.ts';
import type { BlockIndex, Condition, Expression, Program, Statement } from './program.ts';
import type { Offer } from './vocabulary.ts';

export interface Rejection {
  readonly reason: 'block-not-offered' | 'condition-not-offered' | 'too-many-blocks';
  /** The first block at fault. */
  readonly block: BlockIndex;
}

/** Whether a block is on offer, by being named or by coming with one that is. */
export function offersBlock({ blocks }: Offer, name: string): boolean {
  if (name === 'call') return blocks.includes('define');
  if (name === 'get') return blocks.includes('set') || blocks.includes('count');
  return blocks.includes(name);
}

/** Why a level does not take this program, or null if it does. `goal` is the one condition that `until` takes. */
export function findRejection(program: Program, offer: Offer, goal: string): Rejection | null {
  const statements = statementsOf(program);
  const block = statements.findIndex((statement) => faultOf(statement, offer, goal));
  if (block >= 0) return { reason: faultOf(statements[block]!, offer, goal)!, block };
  const { maxBlocks = Infinity } = offer;
  return statements.length > maxBlocks ? { reason: 'too-many-blocks', block: maxBlocks } : null;
}

/** What is not on offer in one statement, leaving aside the statements inside it. */
export function faultOf(statement: Statement, offer: Offer, goal: string): Rejection['reason'] | null {
  if (!offersBlock(offer, blockName(statement))) return 'block-not-offered';
  if (typeof statement === 'string') return null;
  if (!expressionsOf(statement).every((part) => offersExpression(offer, part))) return 'block-not-offered';
  if ('until' in statement) return statement.until === goal ? null : 'condition-not-offered';
  const condition = conditionOf(statement);
  return condition === null || offersCondition(offer, condition) ? null : 'condition-not-offered';
}

function conditionOf(statement: Exclude<Statement, string>): Condition | null {
  if ('if' in statement) return statement.if;
  if ('while' in statement) return statement.while;
  return 'waitUntil' in statement ? statement.waitUntil : null;
}

function expressionsOf(statement: Exclude<Statement, string>): readonly Expression[] {
  if ('action' in statement) return statement.with ?? [];
  if ('repeat' in statement) return [statement.repeat];
  if ('count' in statement) return [statement.from, statement.to, statement.by];
  if ('set' in statement) return [statement.to];
  return 'change' in statement ? [statement.by] : [];
}

function offersCondition(offer: Offer, condition: Condition): boolean {
  const named = (name: string): boolean => offer.conditions.includes(name);
  if (typeof condition === 'string') return named(condition);
  if ('not' in condition) return named('not') && offersCondition(offer, condition.not);
  if ('and' in condition) return named('and') && condition.and.every((part) => offersCondition(offer, part));
  if ('or' in condition) return named('or') && condition.or.every((part) => offersCondition(offer, part));
  return named('compare') && condition.of.every((part) => offersExpression(offer, part));
}

function offersExpression(offer: Offer, expression: Expression): boolean {
  if (typeof expression === 'number') return true;
  if (typeof expression === 'string') return offersBlock(offer, expression);
  if ('get' in expression) return offersBlock(offer, 'get');
  return offersBlock(offer, 'math') && expression.of.every((part) => offersExpression(offer, part));
}
