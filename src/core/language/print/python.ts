import type { Expression, Tree } from '../tree.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { infix, plainRange, Printer, rangeArguments, type Counting, type Syntax, type Term } from './printer.ts';
import { texts } from './texts.ts';
import { writesIn } from './usage.ts';

const KEYWORDS = `False None True and as assert async await break class continue def del elif else except finally for
  from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/);

/** Those that printed code calls, and those that a pupil is likely to want next. */
const BUILT_INS = ['abs', 'range', 'input', 'int', 'len', 'list', 'max', 'min', 'print', 'str', 'sum'];

export const PYTHON: Syntax = {
  keywords: KEYWORDS,
  reserved: [...KEYWORDS, ...BUILT_INS],
  join: (words) => words.join('_'),
  comment: '#',
  indent: '    ',
  end: '',
  pass: 'pass',
  signs: { not: 'not ', and: 'and', or: 'or', true: 'True', false: 'False', '=': '==', '!=': '!=' },
  head: (keyword, condition) => `${keyword === 'else if' ? 'elif' : keyword}${condition ? ` ${condition}` : ''}:`,
};

export class PythonPrinter extends Printer {
  constructor(program: Tree, vocabulary: Vocabulary, lang: string) {
    super(PYTHON, program, vocabulary, lang);
  }

  protected declarations(): string[] {
    return [];
  }

  protected declarer(): string {
    return '';
  }

  protected functionHead(name: string, body: Tree): [string, ...string[]] {
    const shared = writesIn(body).filter((variable) => this.usage.shared.has(variable));
    const names = shared.map((variable) => this.variable(variable)).join(', ');
    return [`def ${name}():`, ...(names ? [`global ${names}`] : [])];
  }

  protected repeatHead(times: Expression): string {
    return `for _ in range(${this.term(times).text}):`;
  }

  protected countHead(loop: Counting): string {
    return `for ${this.variable(loop.variable)} in ${this.numbers(loop)}:`;
  }

  protected divide(operation: '/' | '%', a: Expression, b: Expression): Term {
    return infix(this.term(a), operation, this.term(b), operation === '/' ? '//' : '%');
  }

  private numbers(loop: Counting): string {
    const range = plainRange(loop);
    if (range) {
      const { from, to, step } = range;
      return `range(${from}, ${to + Math.sign(step)}${step === 1 ? '' : `, ${step}`})`;
    }
    return this.helper('countFrom', rangeArguments(loop), (name) => [
      `# ${texts('countFrom')(this.lang)}`,
      `def ${name}(first, last, step=1):`,
      '    if first <= last:',
      '        return range(first, last + 1, abs(step))',
      '    return range(first, last - 1, -abs(step))',
    ]);
  }
}
