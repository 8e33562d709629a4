import { quoted, refuse } from '../input/input-error.ts';
import { isObject, spelledAs } from '../input/json.ts';
import { LIMITS } from '../input/limits.ts';
import type { Phrase } from '../text/catalogue.ts';
import {
  STATEMENT_KEYS,
  type Program,
  type StoredCondition,
  type StoredNumber,
  type StoredOperands,
  type StoredStatement,
} from './program.ts';
import { texts } from './texts.ts';
import { COMPARISONS, OPERATIONS, type BlockIndex } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';

type Kind = (typeof STATEMENT_KEYS)[number];

/** The fields that each kind of statement may have, besides its own key and `id`. */
const FIELDS: Record<Kind, readonly string[]> = {
  action: ['with'],
  repeat: ['do'],
  until: ['do'],
  while: ['do'],
  if: ['do', 'else'],
  define: ['do'],
  call: [],
  waitUntil: [],
  set: ['to'],
  change: ['by'],
  count: ['from', 'to', 'by', 'do'],
};

/** Checks that `value` is a program in a game's words, and gives a copy with every name spelled as declared. */
export const readProgram = (value: unknown, vocabulary: Vocabulary): Program => new Reader(vocabulary).program(value);

class Reader {
  private blocks = 0;
  private block: BlockIndex = -1;
  private depth = 0;
  private readonly defined = new Set<string>();
  private readonly calls = new Map<string, BlockIndex>();
  private readonly actionNames: string[];

  constructor(private readonly vocabulary: Vocabulary) {
    this.actionNames = Object.keys(vocabulary.actions);
  }

  program(value: unknown): Program {
    if (!Array.isArray(value)) refuse(texts('notAProgram', { found: quoted(value) }));
    const program = Array.from(value, (statement) => this.statement(statement));
    for (const [name, block] of this.calls) {
      if (!this.defined.has(name)) this.fail(texts('undefinedFunction', { name: quoted(name) }), block);
    }
    return program;
  }

  private statement(value: unknown): StoredStatement {
    this.block = this.blocks++;
    if (this.blocks > LIMITS.statements) refuse(texts('tooManyStatements', { limit: LIMITS.statements }));
    if (typeof value === 'string') return this.action(value, []).action;
    const kind = isObject(value) ? STATEMENT_KEYS.find((key) => key in value) : undefined;
    if (!isObject(value) || !kind) {
      return this.fail(texts('notAStatement', { found: quoted(value), keys: STATEMENT_KEYS.join(', ') }));
    }
    const stray = Object.keys(value).find((key) => key !== kind && key !== 'id' && !FIELDS[kind].includes(key));
    if (stray !== undefined) this.fail(texts('strayField', { field: quoted(stray), kind }));
    const compound = this.compound(kind, value);
    return value.id === undefined ? compound : { ...compound, id: String(value.id) };
  }

  private compound(kind: Kind, fields: Record<string, unknown>): Exclude<StoredStatement, string> {
    const { [kind]: head, from, to, by } = fields;
    const block = this.block;
    const body = (field: string): Program => {
      const list = fields[field];
      if (!Array.isArray(list)) return this.fail(texts('notAList', { field, kind }), block);
      return this.nested(() => Array.from(list, (statement) => this.statement(statement)));
    };
    switch (kind) {
      case 'action':
        return this.action(head, fields.with ?? []);
      case 'repeat':
        return { repeat: this.count(head), do: body('do') };
      case 'until':
        return { until: this.condition(head), do: body('do') };
      case 'while':
        return { while: this.condition(head), do: body('do') };
      case 'if':
        return { if: this.condition(head), do: body('do'), ...(fields.else !== undefined && { else: body('else') }) };
      case 'define':
        return { define: this.definition(head), do: body('do') };
      case 'call':
        return { call: this.call(head) };
      case 'waitUntil':
        return { waitUntil: this.condition(head) };
      case 'set':
        return { set: this.name(head), to: this.expression(to) };
      case 'change':
        return { change: this.name(head), by: this.expression(by) };
      case 'count':
        return {
          count: this.name(head),
          from: this.expression(from),
          to: this.expression(to),
          by: this.expression(by ?? 1),
          do: body('do'),
        };
    }
  }

  private action(name: unknown, given: unknown): { action: string; with?: StoredNumber[] } {
    const action = this.word(name, this.actionNames, 'unknownAction');
    const count = this.vocabulary.actions[action]!.parameters?.length ?? 0;
    if (!Array.isArray(given) || given.length !== count) return this.fail(texts('wrongArguments', { action, count }));
    return count ? { action, with: Array.from(given, (argument) => this.expression(argument)) } : { action };
  }

  private count(value: unknown): StoredNumber {
    if (isObject(value) || (typeof value === 'string' && this.vocabulary.sensors)) return this.expression(value);
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LIMITS.count) return value;
    return this.fail(texts('badCount', { found: quoted(value), limit: LIMITS.count }));
  }

  private definition(value: unknown): string {
    const name = this.name(value);
    if (this.depth > 0) this.fail(texts('innerDefinition', { name: quoted(name) }));
    if (this.defined.has(name)) this.fail(texts('definedTwice', { name: quoted(name) }));
    this.defined.add(name);
    return name;
  }

  private call(value: unknown): string {
    const name = this.name(value);
    if (!this.calls.has(name)) this.calls.set(name, this.block);
    return name;
  }

  private condition(value: unknown): StoredCondition {
    if (!isObject(value)) return this.word(value, Object.keys(this.vocabulary.conditions), 'unknownCondition');
    const all = (parts: unknown[]): StoredCondition[] => Array.from(parts, (part) => this.condition(part));
    return this.nested(() => {
      const keys = Object.keys(value).length;
      if (keys === 1 && 'not' in value) return { not: this.condition(value.not) };
      if (keys === 1 && Array.isArray(value.and)) return { and: all(value.and) };
      if (keys === 1 && Array.isArray(value.or)) return { or: all(value.or) };
      if (!('compare' in value)) return this.fail(texts('notACondition', { found: quoted(value) }));
      return { compare: this.word(value.compare, COMPARISONS, 'unknownSign'), of: this.operands(value.of) };
    });
  }

  private expression(value: unknown): StoredNumber {
    if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) <= LIMITS.number) return value;
    const sensor = typeof value === 'string' && spelledAs(value, Object.keys(this.vocabulary.sensors ?? {}));
    if (sensor) return sensor;
    if (isObject(value) && 'get' in value) return { get: this.name(value.get) };
    if (isObject(value) && 'math' in value) {
      return this.nested(() => ({
        math: this.word(value.math, OPERATIONS, 'unknownSign'),
        of: this.operands(value.of),
      }));
    }
    return this.fail(texts('notANumber', { found: quoted(value), limit: LIMITS.number }));
  }

  private operands(value: unknown): StoredOperands {
    if (!Array.isArray(value) || value.length !== 2) return this.fail(texts('notTwoNumbers'));
    return [this.expression(value[0]), this.expression(value[1])];
  }

  private name(value: unknown): string {
    if (typeof value === 'string' && value.trim() && value.length <= LIMITS.nameLength) return value;
    return this.fail(texts('badName', { found: quoted(value), limit: LIMITS.nameLength }));
  }

  private word<Word extends string>(
    value: unknown,
    words: readonly Word[],
    problem: 'unknownAction' | 'unknownCondition' | 'unknownSign',
  ): Word {
    const word = typeof value === 'string' ? spelledAs(value, words) : undefined;
    return word ?? this.fail(texts(problem, { found: quoted(value), words: words.join(', ') }));
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > LIMITS.nesting) this.fail(texts('tooDeep', { limit: LIMITS.nesting }));
    const inside = read();
    this.depth--;
    return inside;
  }

  private fail(problem: Phrase, block = this.block): never {
    return refuse(problem, texts('block', { number: block + 1 }));
  }
}
