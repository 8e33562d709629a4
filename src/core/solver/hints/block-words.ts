import type { Game } from '../../engine/game.ts';
import type { Expression, Statement } from '../../language/tree.ts';
import { joined, type Phrase } from '../../text/catalogue.ts';
import { texts } from './texts.ts';

const SIGNS: Readonly<Record<string, string>> = { '*': '×', '/': '÷', '-': '−', '!=': '≠', '<=': '≤', '>=': '≥' };

/** A block as it reads, without its contents. */
export function blockWords(block: Statement, game: Game): Phrase {
  const words = (expression: Expression): Phrase => expressionWords(expression, game);
  switch (block.kind) {
    case 'action':
      return joined([game.actions[block.name]!.label, ...block.args.map(words)]);
    case 'repeat':
      return texts('repeat', { times: words(block.times) });
    case 'until':
    case 'while':
    case 'waitUntil':
      return texts(block.kind, { question: words(block.condition) });
    case 'if':
      return texts(block.elseBody ? 'ifElse' : 'if', { question: words(block.condition) });
    case 'define':
    case 'call':
      return texts(block.kind, { name: block.name });
    case 'set':
      return texts('set', { name: block.variable, value: words(block.value) });
    case 'change':
      return texts('change', { name: block.variable, value: words(block.by) });
    case 'count':
      return texts('count', {
        name: block.variable,
        from: words(block.from),
        to: words(block.to),
        by: words(block.by),
      });
  }
}

export function expressionWords(expression: Expression, game: Game): Phrase {
  const words = (operand: Expression): Phrase => expressionWords(operand, game);
  switch (expression.kind) {
    case 'number':
      return () => String(expression.value);
    case 'variable':
      return () => expression.name;
    case 'sensor':
      return game.sensors![expression.name]!.label;
    case 'condition':
      return game.conditions[expression.name]!.label;
    case 'math':
    case 'compare': {
      const { kind, operator, left, right } = expression;
      const sides = [left, right].map((side) =>
        kind === 'math' && side.kind === 'math' ? joined(['(', words(side), ')'], '') : words(side),
      );
      return joined(sides, ` ${SIGNS[operator] ?? operator} `);
    }
    case 'not':
      return texts('not', { question: words(expression.operand) });
    case 'and':
    case 'or':
      return (lang) => joined(expression.operands.map(words), ` ${texts(expression.kind)(lang)} `)(lang);
  }
}
