import { isDefinition, type Expression, type Tree } from '../tree.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { atom, infix, plainRange, Printer, rangeArguments, type Counting, type Syntax, type Term } from './printer.ts';
import { texts } from './texts.ts';
import { readsOf, variablesIn } from './usage.ts';

const KEYWORDS = `await break case catch class const continue debugger default delete do else enum export extends false
  finally for function if implements import in instanceof interface let new null of package private protected public
  return static super switch this throw true try typeof var void while with yield`.split(/\s+/);

/** A script cannot declare these, or a page's script cannot. */
const GLOBALS = ['arguments', 'eval', 'undefined', 'document', 'location', 'top', 'window'];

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
  head: (keyword, condition) =>
    `${keyword.startsWith('else') ? '} ' : ''}${keyword} ${condition ? `(${condition}) ` : ''}{`,
};

const COUNTERS = 'ijk';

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

  protected functionHead(name: string): [string] {
    return [`function ${name}() {`];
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
    const isLocal = !this.usage.shared.has(loop.variable);
    const range = plainRange(loop);
    if (!isLocal || !range) return `for (${isLocal ? 'const ' : ''}${name} of ${this.countFrom(loop)}) {`;
    const [test, sign] = range.step > 0 ? ['<=', '+'] : ['>=', '-'];
    const size = Math.abs(range.step);
    const next = size === 1 ? sign + sign : ` ${sign}= ${size}`;
    return `for (let ${name} = ${range.from}; ${name} ${test} ${range.to}; ${name}${next}) {`;
  }

  /** JavaScript's own `%` gives another answer where a number is negative. */
  protected divide(operation: '/' | '%', a: Expression, b: Expression): Term {
    if (operation === '/') return atom(`Math.floor(${infix(this.term(a), '/', this.term(b)).text})`);
    if (this.usage.isNeverNegative(a) && this.usage.isNeverNegative(b)) return infix(this.term(a), '%', this.term(b));
    return atom(
      this.helper('remainder', [a, b], (name) => [
        `// ${texts('remainder')(this.lang)}`,
        `function ${name}(a, b) {`,
        '  return a - b * Math.floor(a / b);',
        '}',
      ]),
    );
  }

  private countFrom(loop: Counting): string {
    return this.helper('countFrom', rangeArguments(loop), (name) => [
      `// ${texts('countFrom')(this.lang)}`,
      `function* ${name}(first, last, step = 1) {`,
      '  const size = Math.abs(step);',
      '  if (first <= last) {',
      '    for (let n = first; n <= last; n += size) yield n;',
      '  } else {',
      '    for (let n = first; n >= last; n -= size) yield n;',
      '  }',
      '}',
    ]);
  }
}
