import { conditionNode, notNode, operandsOf, type Expression } from '../../language/tree.ts';
import type { Model, ConditionBits } from '../model.ts';
import type { SketchTest } from './sketch.ts';
import type { Toolbox } from './toolbox.ts';

/**
 * A condition known only by the answers that the run has needed so far. The search settles one answer at a time, so
 * all the conditions that agree on a run are tried at once, and one of them is written out only for a winner.
 */
export interface OpenTest extends SketchTest {
  readonly isBlank: boolean;
  /** This test with one more answer settled, or null if no condition on offer would give them all. */
  given(sight: ConditionBits, answer: boolean): OpenTest | null;
  condition(): Expression;
  /** Only where `not` is on offer. */
  opposite(): OpenTest;
}

/** A set of the game's conditions and their negations: a sight's bits, and the same again shifted up. */
type Literals = number;

const SHIFT = 15;
const PLAIN = (1 << SHIFT) - 1;

const trueAt = (sight: ConditionBits): Literals => sight | ((~sight & PLAIN) << SHIFT);
const negations = (literals: Literals): Literals => (literals >> SHIFT) | ((literals & PLAIN) << SHIFT);

function* eachOf(literals: Literals): Generator<Literals> {
  for (let rest = literals; rest; rest &= rest - 1) yield rest & -rest;
}

/** A test that any condition on offer could still turn out to be. */
export function blankTest(model: Model, toolbox: Toolbox): OpenTest {
  const plain = toolbox.conditions.reduce((bits, name) => bits | model.bitOf(name), 0);
  const words = { ...toolbox, names: model.conditions, literals: toolbox.not ? plain | negations(plain) : plain };
  return toolbox.and || toolbox.or ? new CompoundTest(words, [], []) : new SimpleTest(words, words.literals);
}

interface Words extends Pick<Toolbox, 'not' | 'and' | 'or'> {
  readonly names: readonly string[];
  readonly literals: Literals;
}

function literal({ names }: Words, bit: Literals): Expression {
  const index = Math.log2(bit);
  return index < SHIFT ? conditionNode(names[index]!) : notNode(conditionNode(names[index - SHIFT]!));
}

/** One of the game's conditions, or its negation. */
class SimpleTest implements OpenTest {
  constructor(
    private readonly words: Words,
    private readonly candidates: Literals,
  ) {}

  get isBlank(): boolean {
    return this.candidates === this.words.literals;
  }

  answer(sight: ConditionBits): boolean | undefined {
    const agreeing = this.candidates & trueAt(sight);
    return agreeing === 0 ? false : agreeing === this.candidates ? true : undefined;
  }

  given(sight: ConditionBits, answer: boolean): OpenTest {
    return new SimpleTest(this.words, this.candidates & (answer ? trueAt(sight) : ~trueAt(sight)));
  }

  condition(): Expression {
    return literal(this.words, this.candidates & -this.candidates);
  }

  opposite(): OpenTest {
    return new SimpleTest(this.words, negations(this.candidates));
  }
}

/** Any condition that the `and`, `or` and `not` on offer can build. It keeps the literals true at each sight. */
class CompoundTest implements OpenTest {
  constructor(
    private readonly words: Words,
    private readonly yes: readonly Literals[],
    private readonly no: readonly Literals[],
  ) {}

  get isBlank(): boolean {
    return this.yes.length + this.no.length === 0;
  }

  answer(sight: ConditionBits): boolean | undefined {
    const seen = trueAt(sight) & this.words.literals;
    return this.yes.includes(seen) ? true : this.no.includes(seen) ? false : undefined;
  }

  given(sight: ConditionBits, answer: boolean): OpenTest | null {
    const { words, yes, no } = this;
    const seen = trueAt(sight) & words.literals;
    const test = answer ? new CompoundTest(words, [...yes, seen], no) : new CompoundTest(words, yes, [...no, seen]);
    return words.not || test.canBeWritten() ? test : null;
  }

  opposite(): OpenTest {
    return new CompoundTest(this.words, this.no, this.yes);
  }

  /** A short one: a literal, one `and` or one `or` where that will do, and otherwise an `or` of `and`s. */
  condition(): Expression {
    const { words, yes } = this;
    const [single] = eachOf(this.shared(yes) & this.unseen());
    if (single) return literal(words, single);
    const term = (sights: readonly Literals[]): Expression =>
      this.joined(
        'and',
        this.fewest(this.shared(sights), (all) => this.rulesOutEveryNo(all)),
      );
    const forms: Expression[] = [];
    if ((words.or || words.not) && this.coversEveryYes(this.unseen())) {
      forms.push(
        this.joined(
          'or',
          this.fewest(this.unseen(), (any) => this.coversEveryYes(any)),
        ),
      );
    }
    if ((words.and || words.not) && this.rulesOutEveryNo(this.shared(yes))) forms.push(term(yes));
    if (forms.length) return forms.reduce((best, form) => (weightOf(form) < weightOf(best) ? form : best));
    const terms = new Map(yes.map((seen) => term([seen])).map((form) => [JSON.stringify(form), form]));
    return this.joined('or', [...terms.values()]);
  }

  private canBeWritten(): boolean {
    const { words, yes } = this;
    if (words.and && words.or) return yes.every((seen) => this.rulesOutEveryNo(seen));
    return words.and ? this.rulesOutEveryNo(this.shared(yes)) : this.coversEveryYes(this.unseen());
  }

  private shared(sights: readonly Literals[]): Literals {
    return sights.reduce((literals, seen) => literals & seen, this.words.literals);
  }

  /** The literals that are false wherever the answer is no. */
  private unseen(): Literals {
    return this.no.reduce((literals, seen) => literals & ~seen, this.words.literals);
  }

  private rulesOutEveryNo(all: Literals): boolean {
    return this.no.every((seen) => (all & ~seen) !== 0);
  }

  private coversEveryYes(any: Literals): boolean {
    return this.yes.every((seen) => (any & seen) !== 0);
  }

  /** Drops literals, negations first, for as long as those that remain are enough. */
  private fewest(literals: Literals, areEnough: (literals: Literals) => boolean): Expression[] {
    const needed = [...eachOf(literals)].reduceRight(
      (kept, bit) => (kept !== bit && areEnough(kept & ~bit) ? kept & ~bit : kept),
      literals,
    );
    return [...eachOf(needed)].map((bit) => literal(this.words, bit));
  }

  /** By De Morgan's law, where only the other word is on offer. */
  private joined(word: 'and' | 'or', parts: readonly Expression[]): Expression {
    if (parts.length === 1) return parts[0]!;
    if (this.words[word]) return { kind: word, operands: parts };
    return notNode(this.joined(word === 'and' ? 'or' : 'and', parts.map(negated)));
  }
}

const negated = (condition: Expression): Expression =>
  condition.kind === 'not' ? condition.operand : notNode(condition);

/** How hard a condition is to read. An empty `and` or `or` is lawful, but nobody would write one. */
export function weightOf(condition: Expression): number {
  const operands = operandsOf(condition);
  const isEmptyList = (condition.kind === 'and' || condition.kind === 'or') && !operands.length;
  return isEmptyList ? Infinity : operands.reduce((sum, operand) => sum + weightOf(operand), 1);
}
