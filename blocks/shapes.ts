import { LIMITS } from '../src/core/input/limits.ts';
import { COMPARISONS, OPERATIONS } from '../src/core/language/tree.ts';
import {
  isNumberParameter,
  type NumberParameter,
  type Vocabulary,
  type Word,
} from '../src/core/language/vocabulary.ts';
import { joined, type Phrase } from '../src/core/text/catalogue.ts';
import { ICONS } from './icons.ts';
import type { PlainBlock, Traits } from './plain-blocks.ts';
import { texts } from './texts.ts';

export type Family = 'start' | 'action' | 'loop' | 'choice' | 'condition' | 'function' | 'variable' | 'number';

/** Each has a contrast of at least 4.5 to 1 with white. */
export const COLOURS: Record<Family, string> = {
  start: '#0f7a55',
  action: '#1a6bd6',
  loop: '#c9277a',
  choice: '#b85400',
  condition: '#0a7482',
  function: '#7444d4',
  variable: '#c42f2f',
  number: '#46740f',
};

export type Socket =
  { readonly kind: 'condition' | 'goal' } | ({ readonly kind: 'number' } & Omit<NumberParameter, 'kind'>);

export type FieldSlot =
  | { readonly kind: 'digits' | 'test' | 'newFunction' | 'function' | 'newVariable' | 'variable' }
  | { readonly kind: 'sign'; readonly signs: readonly string[] };

/** How a block is built. Fields, sockets and mouths are named as in a `Program`. */
export interface Shape {
  readonly family: Family;
  readonly joins: 'hat' | 'statement' | 'condition' | 'number';
  readonly icon?: string;
  /** Its words, with `{name}` where a field or a socket goes, and a line end where a long block starts a new row. */
  readonly label: Phrase;
  readonly fields?: Readonly<Record<string, FieldSlot>>;
  readonly sockets?: Readonly<Record<string, Socket>>;
  readonly mouths?: readonly string[];
}

const CONDITION: Socket = { kind: 'condition' };
const number = (initial: number, least: number = -LIMITS.number, most: number = LIMITS.number): Socket => ({
  kind: 'number',
  initial,
  least,
  most,
});
const marks = (names: readonly (string | number)[]): string[] => names.map((name) => `{${name}}`);

type Parts = Pick<Shape, 'fields' | 'sockets' | 'mouths'>;
type Keyword = keyof typeof ICONS & Parameters<typeof texts>[0];

const keyword = (name: Keyword, family: Family, parts: Parts, joins: Shape['joins'] = 'statement'): Shape => ({
  family,
  joins,
  icon: ICONS[name],
  label: texts(name),
  ...parts,
});

const lone = (name: string, slot: FieldSlot, family: Family, joins: Shape['joins']): Shape => ({
  family,
  joins,
  label: joined(marks([name])),
  fields: { [name]: slot },
});

const infix = (name: string, signs: readonly string[], joins: 'condition' | 'number'): Shape => ({
  family: joins,
  joins,
  label: joined(marks([0, name, 1])),
  fields: { [name]: { kind: 'sign', signs } },
  sockets: { 0: number(1), 1: number(1) },
});

function junction(name: 'and' | 'or', { size = 2 }: Traits): Shape {
  const names = Array.from({ length: size }, (_, index) => index);
  const word = texts(name);
  return {
    family: 'condition',
    joins: 'condition',
    label: size < 2 ? joined([word, ...marks(names)]) : (lang) => marks(names).join(` ${word(lang)} `),
    sockets: Object.fromEntries(names.map((index) => [index, CONDITION])),
  };
}

/** A game's word, or a stand-in that shows the name if the game no longer has it. */
export const wordOf = <Known extends Word>(words: Readonly<Record<string, Known>> = {}, name = ''): Known | Word =>
  Object.hasOwn(words, name) ? words[name]! : { label: () => name, icon: ICONS.unknown };

function action({ name }: Traits, { actions }: Vocabulary): Shape {
  const word = wordOf(actions, name);
  const parameters = (('parameters' in word && word.parameters) || []).filter(isNumberParameter);
  return {
    family: 'action',
    joins: 'statement',
    icon: word.icon,
    label: joined([word.label, ...marks([...parameters.keys()])]),
    sockets: Object.fromEntries(parameters.map((parameter, index) => [index, { ...parameter, kind: 'number' }])),
  };
}

const reporter = ({ icon, label }: Word, joins: 'condition' | 'number'): Shape => ({
  family: joins,
  joins,
  icon,
  label,
});

const SHAPES: Record<string, (traits: Traits, vocabulary: Vocabulary) => Shape> = {
  start: () => keyword('start', 'start', {}, 'hat'),
  action,
  repeat: () => keyword('repeat', 'loop', { sockets: { repeat: number(3, 0, LIMITS.count) }, mouths: ['do'] }),
  until: () => keyword('until', 'loop', { sockets: { until: { kind: 'goal' } }, mouths: ['do'] }),
  while: () => keyword('while', 'loop', { sockets: { while: CONDITION }, mouths: ['do'] }),
  if: () => keyword('if', 'choice', { sockets: { if: CONDITION }, mouths: ['do'] }),
  ifElse: () => ({
    ...keyword('if', 'choice', { sockets: { if: CONDITION }, mouths: ['do', 'else'] }),
    icon: ICONS.ifElse,
  }),
  waitUntil: () => keyword('waitUntil', 'choice', { sockets: { waitUntil: CONDITION } }),
  define: () => keyword('define', 'function', { fields: { define: { kind: 'newFunction' } } }, 'hat'),
  call: () => keyword('call', 'function', { fields: { call: { kind: 'function' } } }),
  set: () => keyword('set', 'variable', { fields: { set: { kind: 'newVariable' } }, sockets: { to: number(1) } }),
  change: () => keyword('change', 'variable', { fields: { change: { kind: 'variable' } }, sockets: { by: number(1) } }),
  count: () =>
    keyword('count', 'loop', {
      fields: { count: { kind: 'newVariable' } },
      sockets: { from: number(1), to: number(5), by: number(1) },
      mouths: ['do'],
    }),
  test: () => lone('test', { kind: 'test' }, 'condition', 'condition'),
  goal: (_, { conditions, goal }) => reporter(wordOf(conditions, goal), 'condition'),
  not: () => keyword('not', 'condition', { sockets: { not: CONDITION } }, 'condition'),
  and: (traits) => junction('and', traits),
  or: (traits) => junction('or', traits),
  compare: () => infix('compare', COMPARISONS, 'condition'),
  number: () => lone('number', { kind: 'digits' }, 'number', 'number'),
  sensor: ({ name }, { sensors }) => reporter(wordOf(sensors, name), 'number'),
  get: () => lone('get', { kind: 'variable' }, 'variable', 'number'),
  math: () => infix('math', OPERATIONS, 'number'),
};

export const BLOCK_TYPES = Object.keys(SHAPES);

export const shapeOf = ({ type, traits = {} }: PlainBlock, vocabulary: Vocabulary): Shape =>
  SHAPES[type]!(traits, vocabulary);

/** These are part of their socket: they can be changed or covered but not pulled out, so no socket is ever empty. */
export const isBuiltIn = ({ type }: PlainBlock): boolean => type === 'number' || type === 'test' || type === 'goal';
