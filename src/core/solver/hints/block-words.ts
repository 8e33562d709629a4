import type { Game } from '../../engine/game.ts';
import { colourName } from '../../language/colour-names/colour-name.ts';
import type { Expression, Statement } from '../../language/tree.ts';
import { filledLabel } from '../../language/vocabulary.ts';
import { joined, type Phrase } from '../../text/catalogue.ts';
import { texts } from './texts.ts';

const SIGNS: Readonly<Record<string, string>> = { '*': '×', '/': '÷', '-': '−', '!=': '≠', '<=': '≤', '>=': '≥' };

const applied = (name: string, args: readonly (Phrase | string)[]): Phrase =>
  joined(args.length ? [name, '(', joined(args, ', '), ')'] : [name], '');

/** A block as it reads, without its contents. */
export function blockWords(block: Statement, game: Game): Phrase {
  const words = (expression: Expression): Phrase => expressionWords(expression, game);
  switch (block.kind) {
    case 'action':
      return filledLabel(game.actions[block.name]!, block.args.map(words));
    case 'repeat':
      return texts('repeat', { times: words(block.times) });
    case 'until':
    case 'while':
    case 'waitUntil':
      return texts(block.kind, { question: words(block.condition) });
    case 'if':
      return texts(block.elseBody ? 'ifElse' : 'if', { question: words(block.condition) });
    case 'define':
      return texts('define', { name: applied(block.name, block.params ?? []) });
    case 'call':
      return texts('call', { name: applied(block.name, (block.args ?? []).map(words)) });
    case 'return':
      return texts('return', { value: block.value ? words(block.value) : '' });
    case 'command':
      return applied(block.name, block.args.map(words));
    case 'comment':
      return () => `# ${block.text}`;
    case 'forEach':
      return texts('forEach', { name: block.variable, items: words(block.items) });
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
    case 'text':
      return () => JSON.stringify(expression.value);
    case 'colour':
      return colourName(expression.value);
    case 'boolean':
      return texts(`${expression.value}`);
    case 'op':
    case 'result':
      return applied(expression.name, expression.args.map(words));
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
