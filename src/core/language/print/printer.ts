import {
  isDefinition,
  notNode,
  type BlockIndex,
  type Comparison,
  type Expression,
  type ExpressionOf,
  type Operation,
  type Statement,
  type StatementOf,
  type Tree,
} from '../tree.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { Names, type Spelling } from './names.ts';
import { Usage, variablesIn } from './usage.ts';

export type Counting = StatementOf<'count'>;

export interface CodeLine {
  /** With its indentation. */
  readonly text: string;
  /** The block that begins on this line. Null for closing braces, blank lines and what the printer adds. */
  readonly block: BlockIndex | null;
}

/** How a text language spells the parts that differ only in spelling. */
export interface Syntax extends Spelling {
  readonly keywords: readonly string[];
  readonly comment: string;
  readonly indent: string;
  /** After a simple statement. */
  readonly end: string;
  /** The line that closes a body, and the one that stands for an empty body, if the language has them. */
  readonly close?: string;
  readonly pass?: string;
  readonly signs: Readonly<Record<'not' | 'and' | 'or' | 'true' | 'false' | '=' | '!=', string>>;
  /** The line that opens a body. */
  head(keyword: 'while' | 'if' | 'else if' | 'else', condition?: string): string;
}

/** An expression as text, and how tightly it holds together beside a sign. */
export interface Term {
  readonly text: string;
  readonly grip: number;
}

/** Brackets go wherever a child might wonder, not only where they must: so `and` and `or` hold equally loosely. */
const GRIP = { junction: 0, compare: 1, not: 2, '+': 3, '-': 3, '*': 4, '/': 4, '%': 4, atom: 5 };
const TICK = 'waitOneTick';
const BLANK: CodeLine = { text: '', block: null };

export const atom = (text: string): Term => ({ text, grip: GRIP.atom });

const held = (term: Term, least: number): string => (term.grip < least ? `(${term.text})` : term.text);

export function infix(a: Term, operation: Operation, b: Term, sign: string = operation): Term {
  const grip = GRIP[operation];
  return { text: `${held(a, grip)} ${sign} ${held(b, grip + 1)}`, grip };
}

/** A counting loop whose numbers are all plain, so that its direction is known. `step` has that direction's sign. */
export function plainRange({ from, to, by }: Counting): { from: number; to: number; step: number } | null {
  if (from.kind !== 'number' || to.kind !== 'number' || by.kind !== 'number' || by.value === 0) return null;
  const size = Math.abs(by.value);
  return { from: from.value, to: to.value, step: to.value < from.value ? -size : size };
}

/** The arguments of the helper that counts, whose step is 1 unless given. */
export const rangeArguments = ({ from, to, by }: Counting): Expression[] =>
  by.kind === 'number' && by.value === 1 ? [from, to] : [from, to, by];

/** Prints one program: the helpers that it needs, then its functions, then the rest. */
export abstract class Printer {
  protected readonly names: Names;
  protected readonly usage: Usage;
  /** How many `repeat` loops are open. */
  protected repeats = 0;
  private readonly helpers = new Map<string, readonly string[]>();
  private lines: CodeLine[] = [];
  private depth = 0;
  private nextBlock: BlockIndex = 0;

  constructor(
    private readonly syntax: Syntax,
    protected readonly program: Tree,
    vocabulary: Vocabulary,
    protected readonly lang: string,
  ) {
    this.names = new Names(syntax, vocabulary);
    this.usage = new Usage(program);
    // The game is expected to have this word. The printer's other names come last, since they can give way.
    this.names.of('own', TICK);
    for (const { name } of program.filter(isDefinition)) this.names.of('function', name);
    for (const name of variablesIn(program)) this.variable(name);
  }

  protected abstract declarations(): string[];
  /** The line that opens a function, and any that its body begins with. */
  protected abstract functionHead(name: string, body: Tree): [string, ...string[]];
  protected abstract repeatHead(times: Expression, body: Tree): string;
  protected abstract countHead(loop: Counting): string;
  protected abstract divide(operation: '/' | '%', a: Expression, b: Expression): Term;
  /** What goes before the name in a `set`. */
  protected abstract declarer(variable: string): string;

  print(): CodeLine[] {
    const main: CodeLine[] = [];
    const functions: CodeLine[][] = [];
    for (const statement of this.program) {
      this.lines = isDefinition(statement) ? [] : main;
      if (this.lines !== main) functions.push(this.lines);
      this.statement(statement);
    }
    const added = [...this.helpers.values(), this.declarations()];
    const parts = [...added.map((part) => part.map((text) => ({ text, block: null }))), ...functions, main];
    return parts.flatMap((part) => (part.length ? [BLANK, ...part] : [])).slice(1);
  }

  protected variable(name: string): string {
    return this.names.of('variable', name);
  }

  /** A call of a function that the printer writes out, once, above the program. */
  protected helper(name: string, args: readonly Expression[], write: (name: string) => readonly string[]): string {
    const identifier = this.names.of('own', name);
    this.helpers.set(name, write(identifier));
    return this.call(identifier, args);
  }

  protected term(expression: Expression): Term {
    const { signs } = this.syntax;
    switch (expression.kind) {
      case 'number':
        return atom(String(expression.value));
      case 'variable':
        return atom(this.variable(expression.name));
      case 'sensor':
      case 'condition':
        return atom(this.call(this.names.of(expression.kind, expression.name)));
      case 'math': {
        const { operator, left, right } = expression;
        if (operator === '/' || operator === '%') return this.divide(operator, left, right);
        return infix(this.term(left), operator, this.term(right));
      }
      case 'compare': {
        const { operator, left, right } = expression;
        const sign = (signs as Partial<Record<Comparison, string>>)[operator] ?? operator;
        const sides = [left, right].map((side) => held(this.term(side), GRIP['+']));
        return { text: sides.join(` ${sign} `), grip: GRIP.compare };
      }
      case 'not':
        return { text: signs.not + held(this.term(expression.operand), GRIP.not), grip: GRIP.not };
      case 'and':
      case 'or':
        return this.junction(expression);
    }
  }

  private junction({ kind, operands }: ExpressionOf<'and' | 'or'>): Term {
    const { signs } = this.syntax;
    const terms = operands.map((operand) => this.term(operand));
    if (terms.length < 2) return terms[0] ?? atom(kind === 'and' ? signs.true : signs.false);
    return { text: terms.map((term) => held(term, GRIP.compare)).join(` ${signs[kind]} `), grip: GRIP.junction };
  }

  private call(name: string, args: readonly Expression[] = []): string {
    return `${name}(${args.map((argument) => this.term(argument).text).join(', ')})`;
  }

  private statement(statement: Statement): void {
    const { names, syntax } = this;
    const block = this.nextBlock++;
    const simple = (text: string): void => this.line(text + syntax.end, block);
    const whileHead = (condition: Expression): string => syntax.head('while', this.term(condition).text);
    switch (statement.kind) {
      case 'action':
        return simple(this.call(names.of('action', statement.name), statement.args));
      case 'call':
        return simple(this.call(names.of('function', statement.name)));
      case 'set': {
        const { variable, value } = statement;
        return simple(`${this.declarer(variable)}${this.variable(variable)} = ${this.term(value).text}`);
      }
      case 'change': {
        const { variable, by } = statement;
        const isDown = by.kind === 'number' && by.value < 0;
        return simple(`${this.variable(variable)} ${isDown ? `-= ${-by.value}` : `+= ${this.term(by).text}`}`);
      }
      case 'if':
        this.choice('if', statement, block);
        break;
      case 'repeat': {
        const head = this.repeatHead(statement.times, statement.body);
        this.repeats++;
        this.nest(head, block, statement.body);
        this.repeats--;
        break;
      }
      case 'count':
        this.nest(this.countHead(statement), block, statement.body);
        break;
      case 'while':
        this.nest(whileHead(statement.condition), block, statement.body);
        break;
      case 'until':
        this.nest(whileHead(notNode(statement.condition)), block, statement.body);
        break;
      case 'waitUntil':
        this.nest(whileHead(notNode(statement.condition)), block, [], [this.call(names.of('own', TICK)) + syntax.end]);
        break;
      case 'define': {
        const [head, ...opening] = this.functionHead(names.of('function', statement.name), statement.body);
        this.nest(head, block, statement.body, opening);
        break;
      }
      default:
        return statement satisfies never;
    }
    if (syntax.close) this.line(syntax.close);
  }

  private choice(keyword: 'if' | 'else if', { condition, body, elseBody }: StatementOf<'if'>, block: BlockIndex): void {
    this.nest(this.syntax.head(keyword, this.term(condition).text), block, body);
    if (!elseBody) return;
    const [only, more] = elseBody;
    if (!more && only?.kind === 'if') this.choice('else if', only, this.nextBlock++);
    else this.nest(this.syntax.head('else'), null, elseBody);
  }

  private nest(head: string, block: BlockIndex | null, body: Tree, opening: readonly string[] = []): void {
    this.line(head, block);
    this.depth++;
    for (const text of opening) this.line(text);
    for (const statement of body) this.statement(statement);
    if (this.syntax.pass && !body.length && !opening.length) this.line(this.syntax.pass);
    this.depth--;
  }

  private line(text: string, block: BlockIndex | null = null): void {
    this.lines.push({ text: this.syntax.indent.repeat(this.depth) + text, block });
  }
}
