import type { Game } from '../../engine/game.ts';
import type { Condition, Expression, Statement } from '../../language/program.ts';
import { joined, type Phrase } from '../../text/catalogue.ts';
import { texts } from './texts.ts';

const SIGNS: Readonly<Record<string, string>> = { '*': '×', '/': '÷', '-': '−', '!=': '≠', '<=': '≤', '>=': '≥' };

/** A block as it reads, without its contents. */
export function blockWords(block: Statement, game: Game): Phrase {
  const number = (expression: Expression): Phrase => numberWords(expression, game);
  const question = (condition: Condition): Phrase => questionWords(condition, game);
  if (typeof block === 'string') return game.actions[block]!.label;
  if ('action' in block) return joined([game.actions[block.action]!.label, ...(block.with ?? []).map(number)]);
  if ('repeat' in block) return texts('repeat', { times: number(block.repeat) });
  if ('until' in block) return texts('until', { question: question(block.until) });
  if ('while' in block) return texts('while', { question: question(block.while) });
  if ('if' in block) return texts(block.else ? 'ifElse' : 'if', { question: question(block.if) });
  if ('waitUntil' in block) return texts('waitUntil', { question: question(block.waitUntil) });
  if ('define' in block) return texts('define', { name: block.define });
  if ('call' in block) return texts('call', { name: block.call });
  if ('set' in block) return texts('set', { name: block.set, value: number(block.to) });
  if ('change' in block) return texts('change', { name: block.change, value: number(block.by) });
  return texts('count', { name: block.count, from: number(block.from), to: number(block.to), by: number(block.by) });
}

function numberWords(expression: Expression, game: Game, isInner = false): Phrase {
  if (typeof expression === 'number') return () => String(expression);
  if (typeof expression === 'string') return game.sensors![expression]!.label;
  if ('get' in expression) return () => expression.get;
  const parts = expression.of.map((part) => numberWords(part, game, true));
  const sum = joined(parts, ` ${SIGNS[expression.math] ?? expression.math} `);
  return isInner ? joined(['(', sum, ')'], '') : sum;
}

export function questionWords(condition: Condition, game: Game): Phrase {
  if (typeof condition === 'string') return game.conditions[condition]!.label;
  if ('not' in condition) return texts('not', { question: questionWords(condition.not, game) });
  if ('compare' in condition) {
    const parts = condition.of.map((part) => numberWords(part, game));
    return joined(parts, ` ${SIGNS[condition.compare] ?? condition.compare} `);
  }
  const [word, parts] = 'and' in condition ? (['and', condition.and] as const) : (['or', condition.or] as const);
  return (lang) => parts.map((part) => questionWords(part, game)(lang)).join(` ${texts(word)(lang)} `);
}
