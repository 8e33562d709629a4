import { isDefinition, type Expression, type StatementOf, type Tree } from '../tree.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { JAVASCRIPT_BUILTINS } from './javascript-builtins.ts';
import { plainRange, Printer, rangeArguments, type Counting, type Syntax } from './printer.ts';
import { atom, infix, type Term } from './term.ts';
import { readsOf, variablesIn } from './usage.ts';

const KEYWORDS = `await break case catch class const continue debugger default delete do else enum export extends false
  finally for function if implements import in instanceof interface let new null of package private protected public
  return static super switch this throw true try typeof var void while with yield`.split(/\s+/);

/** A script cannot declare these, or a page's script cannot, or printed code calls them. */
const GLOBALS = ['arguments', 'eval', 'undefined', 'document', 'location', 'top', 'window', 'console', 'prompt'];

/** A script with no capitals needs some other mark between its words. */
function following(word: string): string {
  const capital = word.replace(/^./u, (letter) => letter.toUpperCase());
  return capital === word && !/^\d/.test(word) ? `_${word}` : capital;
}

export const JAVASCRIPT: Syntax = {
  keywords: KEYWORDS,
  reserved: [...KEYWORDS, ...GLOBALS],
  join: ([first = '', ...rest]) => first + rest.map(following).join(''),
  comment: '//',
  indent: '  ',
  end: ';',
  close: '}',
  signs: { not: '!', and: '&&', or: '||', true: 'true', false: 'false', '=': '===', '!=': '!==' },
  builtins: JAVASCRIPT_BUILTINS,
  head: (keyword, condition) =>
    `${keyword.startsWith('else') ? '} ' : ''}${keyword} ${condition ? `(${condition}) ` : ''}{`,
};

const COUNTERS = 'ijk';

const COUNT_IN_WHOLES = [
  '  const size = Math.abs(step);',
  '  if (first <= last) {',
  '    for (let n = first; n <= last; n += size) yield n;',
  '  } else {',
  '    for (let n = first; n >= last; n -= size) yield n;',
  '  }',
];
const COUNT_IN_DECIMALS = [
  '  step = first <= last ? Math.abs(step) : -Math.abs(step);',
  '  for (let n = 0; n <= (last - first) / step + 1e-9; n++) yield first + step * n;',
];

export class JavaScriptPrinter extends Printer {
  /** The variables that their first `set` declares: it is their first use, and no function knows of them. */
  private readonly declaredBySet = new Set<string>();
  private readonly alreadySet = new Set<string>();

  constructor(program: Tree, vocabulary: Vocabulary, lang: string) {
    super(JAVASCRIPT, program, vocabulary, lang);
    const used = new Set(variablesIn(program.filter(isDefinition)));
    for (const statement of program) {
      const name = statement.kind === 'set' ? statement.variable : null;
      if (name !== null && !used.has(name) && !readsOf(statement).includes(name)) this.declaredBySet.add(name);
      for (const variable of variablesIn([statement])) used.add(variable);
    }
  }

  protected declarations(): string[] {
    const names = [...this.usage.shared].filter((name) => !this.declaredBySet.has(name));
    return names.map((name) => `let ${this.variable(name)};`);
  }

  protected declarer(name: string): string {
    const isFirst = !this.alreadySet.has(name);
    this.alreadySet.add(name);
    return isFirst && this.declaredBySet.has(name) ? 'let ' : '';
  }

  protected functionHead(signature: string, { locals = [] }: StatementOf<'define'>): [string, ...string[]] {
    return [`function ${signature} {`, ...locals.map((name) => `let ${this.variable(name)};`)];
  }

  /** The block works out its count once. Where that might change on the way, the loop counts down from it. */
  protected repeatHead(times: Expression, body: Tree): string {
    const i = this.names.of('own', COUNTERS[this.repeats] ?? `i${this.repeats + 1}`);
    const { text } = this.term(times);
    return this.usage.isSteady(times, body)
      ? `for (let ${i} = 0; ${i} < ${text}; ${i}++) {`
      : `for (let ${i} = ${text}; ${i} > 0; ${i}--) {`;
  }

  protected countHead(loop: Counting): string {
    const name = this.variable(loop.variable);
    const isLocal = this.isLoopsOwn(loop.variable);
    const range = plainRange(loop);
    if (!isLocal || !range) return `for (${isLocal ? 'const ' : ''}${name} of ${this.countFrom(loop)}) {`;
    const [test, sign] = range.step > 0 ? ['<=', '+'] : ['>=', '-'];
    const size = Math.abs(range.step);
    const next = size === 1 ? sign + sign : ` ${sign}= ${size}`;
    return `for (let ${name} = ${range.from}; ${name} ${test} ${range.to}; ${name}${next}) {`;
  }

  protected eachHead(variable: string, items: Expression): string {
    return `for (${this.isLoopsOwn(variable) ? 'const ' : ''}${this.variable(variable)} of ${this.term(items).text}) {`;
  }

  /** JavaScript's own `%` gives another answer where a number is negative. */
  protected divide(operation: '/' | '%', a: Expression, b: Expression): Term {
    if (operation === '/') return atom(`Math.floor(${infix(this.term(a), '/', this.term(b)).text})`);
    if (this.usage.isNeverNegative(a) && this.usage.isNeverNegative(b)) return infix(this.term(a), '%', this.term(b));
    const remainder = this.writer.helper('remainder', (name) => [
      `function ${name}(a, b) {`,
      '  return a - b * Math.floor(a / b);',
      '}',
    ]);
    return atom(this.call(remainder, [a, b]));
  }

  /** Whether only its loop knows of a loop's variable, so that the loop can declare it. */
  private isLoopsOwn(variable: string): boolean {
    return !this.usage.shared.has(variable) && !this.locals.includes(variable);
  }

  private countFrom(loop: Counting): string {
    const helper = this.usage.countsInWholes ? COUNT_IN_WHOLES : COUNT_IN_DECIMALS;
    return this.call(
      this.writer.helper('countFrom', (name) => [`function* ${name}(first, last, step = 1) {`, ...helper, '}']),
      rangeArguments(loop),
    );
  }
}
