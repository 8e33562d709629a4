import type { BlockIndex, Comparison, Condition, Expression, Operation, Program, Statement } from '../program.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { Names, type Spelling } from './names.ts';
import { isDefinition, Usage, variablesIn, type Counting, type Definition } from './usage.ts';

export interface Line {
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

/** A number as text, and how tightly it holds together beside a sign. */
export interface Term {
  readonly text: string;
  readonly grip: number;
}

const GRIP = { '+': 1, '-': 1, '*': 2, '/': 2, '%': 2, atom: 3 };
const TICK = 'waitOneTick';
const BLANK: Line = { text: '', block: null };

export const atom = (text: string): Term => ({ text, grip: GRIP.atom });

export function infix(a: Term, operation: Operation, b: Term, sign: string = operation): Term {
  const grip = GRIP[operation];
  const held = (term: Term, least: number): string => (term.grip < least ? `(${term.text})` : term.text);
  return { text: `${held(a, grip)} ${sign} ${held(b, grip + 1)}`, grip };
}

/** A counting loop whose numbers are all plain, so that its direction is known. `step` has that direction's sign. */
export function plainRange({ from, to, by }: Counting): { from: number; to: number; step: number } | null {
  if (typeof from !== 'number' || typeof to !== 'number' || typeof by !== 'number' || by === 0) return null;
  return { from, to, step: to < from ? -Math.abs(by) : Math.abs(by) };
}

/** Prints one program: the helpers that it needs, then its functions, then the rest. */
export abstract class Printer {
  protected readonly names: Names;
  protected readonly usage: Usage;
  /** How many `repeat` loops are open. */
  protected repeats = 0;
  private readonly helpers = new Map<string, readonly string[]>();
  private lines: Line[] = [];
  private depth = 0;
  private nextBlock: BlockIndex = 0;

  constructor(
    private readonly syntax: Syntax,
    protected readonly program: Program,
    vocabulary: Vocabulary,
    protected readonly lang: string,
  ) {
    this.names = new Names(syntax, vocabulary);
    this.usage = new Usage(program);
    // The game is expected to have this word. The printer's other names come last, since they can give way.
    this.names.of('own', TICK);
    for (const { define } of program.filter(isDefinition)) this.names.of('function', define);
    for (const name of variablesIn(program)) this.variable(name);
  }

  protected abstract declarations(): string[];
  /** The line that opens a function, and any that its body begins with. */
  protected abstract functionHead(name: string, definition: Definition): [string, ...string[]];
  protected abstract repeatHead(times: Expression, body: Program): string;
  protected abstract countHead(loop: Counting): string;
  protected abstract divide(operation: '/' | '%', a: Expression, b: Expression): Term;
  /** What goes before the name in a `set`. */
  protected abstract declarer(variable: string): string;

  print(): Line[] {
    const main: Line[] = [];
    const functions: Line[][] = [];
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

  protected term(number: Expression): Term {
    if (typeof number === 'number') return atom(String(number));
    if (typeof number === 'string') return atom(this.call(this.names.of('sensor', number)));
    if ('get' in number) return atom(this.variable(number.get));
    const [a, b] = number.of;
    if (number.math === '/' || number.math === '%') return this.divide(number.math, a, b);
    return infix(this.term(a), number.math, this.term(b));
  }

  private call(name: string, args: readonly Expression[] = []): string {
    return `${name}(${args.map((argument) => this.term(argument).text).join(', ')})`;
  }

  /** `inside` is what holds the condition. Brackets go wherever a child might wonder, not only where they must. */
  private condition(condition: Condition, inside?: 'not' | 'list'): string {
    const { signs } = this.syntax;
    if (typeof condition === 'string') return this.call(this.names.of('condition', condition));
    if ('not' in condition) return signs.not + this.condition(condition.not, 'not');
    if ('compare' in condition) {
      const sign = (signs as Partial<Record<Comparison, string>>)[condition.compare] ?? condition.compare;
      const text = condition.of.map((part) => this.term(part).text).join(` ${sign} `);
      return inside === 'not' ? `(${text})` : text;
    }
    const [parts, sign, empty] =
      'and' in condition ? [condition.and, signs.and, signs.true] : [condition.or, signs.or, signs.false];
    if (parts.length < 2) return parts.length ? this.condition(parts[0]!, inside) : empty;
    const text = parts.map((part) => this.condition(part, 'list')).join(` ${sign} `);
    return inside ? `(${text})` : text;
  }

  private statement(statement: Statement): void {
    const { names, syntax } = this;
    const block = this.nextBlock++;
    const simple = (text: string): void => this.line(text + syntax.end, block);
    const whileHead = (condition: Condition): string => syntax.head('while', this.condition(condition));
    if (typeof statement === 'string') return simple(this.call(names.of('action', statement)));
    if ('action' in statement) return simple(this.call(names.of('action', statement.action), statement.with));
    if ('call' in statement) return simple(this.call(names.of('function', statement.call)));
    if ('set' in statement) {
      return simple(`${this.declarer(statement.set)}${this.variable(statement.set)} = ${this.term(statement.to).text}`);
    }
    if ('change' in statement) {
      const { change, by } = statement;
      const isDown = typeof by === 'number' && by < 0;
      return simple(`${this.variable(change)} ${isDown ? `-= ${-by}` : `+= ${this.term(by).text}`}`);
    }
    if ('if' in statement) {
      this.choice('if', statement, block);
    } else if ('repeat' in statement) {
      const head = this.repeatHead(statement.repeat, statement.do);
      this.repeats++;
      this.nest(head, block, statement.do);
      this.repeats--;
    } else if ('count' in statement) {
      this.nest(this.countHead(statement), block, statement.do);
    } else if ('while' in statement) {
      this.nest(whileHead(statement.while), block, statement.do);
    } else if ('until' in statement) {
      this.nest(whileHead({ not: statement.until }), block, statement.do);
    } else if ('waitUntil' in statement) {
      const tick = this.call(names.of('own', TICK)) + syntax.end;
      this.nest(whileHead({ not: statement.waitUntil }), block, [], [tick]);
    } else {
      const [head, ...opening] = this.functionHead(names.of('function', statement.define), statement);
      this.nest(head, block, statement.do, opening);
    }
    if (syntax.close) this.line(syntax.close);
  }

  private choice(keyword: 'if' | 'else if', statement: Extract<Statement, { if: Condition }>, block: BlockIndex): void {
    this.nest(this.syntax.head(keyword, this.condition(statement.if)), block, statement.do);
    if (!statement.else) return;
    const [only, more] = statement.else;
    if (!more && typeof only === 'object' && 'if' in only) this.choice('else if', only, this.nextBlock++);
    else this.nest(this.syntax.head('else'), null, statement.else);
  }

  private nest(head: string, block: BlockIndex | null, body: Program, opening: readonly string[] = []): void {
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
