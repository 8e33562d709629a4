import type { Program, StoredStatement, StoredValue } from '../../../core/language/program.ts';
import type { CommandName, OpName } from '../../../core/language/signatures.ts';
import type { Demos } from '../../contracts/block-demos.ts';
import { texts } from './texts.ts';

const act = (action: string, value: StoredValue): StoredStatement => ({ action, with: [value] });
const op = (name: OpName, ...of: StoredValue[]): StoredValue => ({ op: name, of });
const command = (name: CommandName, ...args: StoredValue[]): StoredStatement => ({ command: name, with: args });
const write = (value: StoredValue): StoredStatement => act('write', value);
const [n, a] = [{ get: 'n' }, { get: 'a' }];
const list: StoredStatement = { set: 'a', to: op('list', 20, 40) };
const paint = (colour: StoredValue): Program => [act('colour', colour), act('dot', 60)];

/** The language's added blocks. The pen shows them for every game, since it can draw any value. */
// prettier-ignore
const PROGRAMS: Partial<Record<Parameters<typeof texts>[0], Program>> = {
  params: [{ define: '★', params: ['n'], do: [act('circle', n)] }, { call: '★', with: [30] }, { call: '★', with: [60] }],
  locals: [{ define: '★', locals: ['n'], do: [{ set: 'n', to: 30 }, act('circle', n)] }, { set: 'n', to: 60 }, { call: '★' }, act('circle', n)],
  return: [{ define: '★', params: ['n'], do: [{ return: { math: '*', of: [n, 2] } }] }, write({ call: '★', with: [21] })],
  forEach: [list, { forEach: 'n', in: a, do: [act('circle', n)] }],
  comment: [{ comment: '○' }, act('circle', 50)],
  text: [{ set: 'a', to: { text: 'ABC' } }, write(a)],
  boolean: [{ set: 'a', to: true }, { if: a, do: [act('circle', 50)] }],
  colourValue: [{ set: 'a', to: { colour: 'pink' } }, ...paint(a)],
  divide: [write(op('divide', 7, 2))],
  power: [write(op('power', 2, 5))],
  round: [write(op('round', 2.6))],
  floor: [write(op('floor', 2.6))],
  abs: [write(op('abs', -5))],
  sqrt: [write(op('sqrt', 25))],
  random: [{ repeat: 3, do: [act('circle', op('random', 10, 90))] }],
  randomColour: [{ repeat: 3, do: [...paint(op('randomColour')), act('jump', 70)] }],
  rainbow: [{ count: 'n', from: 0, to: 240, by: 120, do: [...paint(op('rainbow', n)), act('jump', 70)] }],
  rgb: paint(op('rgb', 255, 128, 0)),
  join: [write(op('join', { text: 'A' }, { text: 'B' }))],
  letter: [write(op('letter', { text: 'ABC' }, 0))],
  print: [{ count: 'n', from: 1, to: 3, by: 1, do: [command('print', n)] }],
  input: [write(op('input', { text: '?' }))],
  list: [list],
  item: [list, act('circle', op('item', a, 0)), act('circle', op('item', a, 1))],
  pick: [list, write(op('pick', a))],
  length: [list, write(op('length', a))],
  append: [list, command('append', a, 60), command('append', a, 80)],
  setItem: [list, command('setItem', a, 0, 99)],
  insertItem: [list, command('insertItem', a, 1, 30)],
  removeItem: [list, command('removeItem', a, 0)],
};

/** A board whose picture is what the program draws, which brings that close. */
function boardFor(block: string, program: Program): unknown {
  if (block === 'input') return { input: ['ABC'], picture: [write({ text: 'ABC' })] };
  return JSON.stringify(program).includes('"action"') ? { picture: program } : {};
}

export const demos: Demos = Object.fromEntries(
  Object.entries(PROGRAMS).map(([block, program]) => [
    block,
    { board: boardFor(block, program), program, about: texts(block as keyof typeof PROGRAMS) },
  ]),
);
