import type { Program, StoredCondition, StoredNumber, StoredStatement } from './program.ts';
import type { Expression, Statement, Tree } from './tree.ts';

/** A tree as the JSON that is stored. An action with no arguments and no id is written as its name. */
export const writeProgram = (tree: Tree): Program => tree.map(writeStatement);

export function writeStatement(statement: Statement): StoredStatement {
  const { id } = statement;
  if (id !== undefined) return { ...fieldsOf(statement), id };
  return statement.kind === 'action' && !statement.args.length ? statement.name : fieldsOf(statement);
}

function fieldsOf(statement: Statement): Exclude<StoredStatement, string> {
  switch (statement.kind) {
    case 'action':
      return { action: statement.name, ...(statement.args.length > 0 && { with: statement.args.map(writeNumber) }) };
    case 'repeat':
      return { repeat: writeNumber(statement.times), do: writeProgram(statement.body) };
    case 'until':
      return { until: writeCondition(statement.condition), do: writeProgram(statement.body) };
    case 'while':
      return { while: writeCondition(statement.condition), do: writeProgram(statement.body) };
    case 'if':
      return {
        if: writeCondition(statement.condition),
        do: writeProgram(statement.body),
        ...(statement.elseBody && { else: writeProgram(statement.elseBody) }),
      };
    case 'define':
      return { define: statement.name, do: writeProgram(statement.body) };
    case 'call':
      return { call: statement.name };
    case 'waitUntil':
      return { waitUntil: writeCondition(statement.condition) };
    case 'set':
      return { set: statement.variable, to: writeNumber(statement.value) };
    case 'change':
      return { change: statement.variable, by: writeNumber(statement.by) };
    case 'count':
      return {
        count: statement.variable,
        from: writeNumber(statement.from),
        to: writeNumber(statement.to),
        by: writeNumber(statement.by),
        do: writeProgram(statement.body),
      };
  }
}

// The stored form keeps numbers and conditions apart, and `readProgram` refuses either in the other's place.
const writeNumber = (expression: Expression): StoredNumber => writeExpression(expression) as StoredNumber;
const writeCondition = (expression: Expression): StoredCondition => writeExpression(expression) as StoredCondition;

function writeExpression(expression: Expression): StoredNumber | StoredCondition {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'variable':
      return { get: expression.name };
    case 'sensor':
    case 'condition':
      return expression.name;
    case 'math':
      return { math: expression.operator, of: [writeNumber(expression.left), writeNumber(expression.right)] };
    case 'compare':
      return { compare: expression.operator, of: [writeNumber(expression.left), writeNumber(expression.right)] };
    case 'not':
      return { not: writeCondition(expression.operand) };
    case 'and':
      return { and: expression.operands.map(writeCondition) };
    case 'or':
      return { or: expression.operands.map(writeCondition) };
  }
}
