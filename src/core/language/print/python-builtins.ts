import type { Expression } from '../tree.ts';
import {
  atom,
  called,
  comparison,
  helperCall,
  infix,
  joinedBy,
  listLiteral,
  plainCall,
  raised,
  subject,
  type Builtins,
  type Spell,
  type Term,
  type Writer,
} from './term.ts';

/** Blocks take 5.0 for 5 where they need a whole number. Python does not. */
export const asInt = (number: Expression, { term, isWhole }: Writer): Term =>
  isWhole(number) ? term(number) : called('int', [term(number)]);

const importing =
  (module: string, spell: Spell): Spell =>
  (args, writer) => {
    writer.require(`import ${module}`);
    return spell(args, writer);
  };

const fromModule = (module: string, name: string): Spell => importing(module, plainCall(`${module}.${name}`));

const ratio = (name: 'sin' | 'cos'): Spell =>
  importing(
    'math',
    helperCall(name, (own) => [
      `def ${own}(degrees):`,
      `    return round(math.${name}(math.radians(degrees % 360)), 12) + 0`,
    ]),
  );

const rainbow = (writer: Writer): string =>
  writer.helper('rainbow', (name) => [
    `def ${name}(degrees):`,
    '    colour = "#"',
    '    for peak in [0, 120, 240]:',
    '        away = abs((degrees - peak + 180) % 360 - 180)',
    '        colour += f"{int(30.5 + 200 * min(1, max(0, 2 - away / 60))):02x}"',
    '    return colour',
  ]);

const at: Spell = ([sequence, place], writer) =>
  atom(`${subject(writer.term(sequence))}[${asInt(place, writer).text}]`);

const toNumber = helperCall('toNumber', (name) => [
  `def ${name}(text):`,
  '    return float(text) if "." in str(text) else int(text)',
]);

export const PYTHON_BUILTINS: Builtins = {
  divide: ([a, b], { term }) => infix(term(a), '/', term(b)),
  power: ([a, b], { term }) => raised(term(a), term(b)),
  abs: plainCall('abs'),
  round: plainCall('round'),
  floor: fromModule('math', 'floor'),
  sqrt: fromModule('math', 'sqrt'),
  sin: ratio('sin'),
  cos: ratio('cos'),
  min: plainCall('min'),
  max: plainCall('max'),
  random: importing('random', ([from, to], writer) =>
    called('random.randint', [asInt(from, writer), asInt(to, writer)]),
  ),
  randomFraction: fromModule('random', 'random'),
  randomColour: importing('random', (_, writer) => atom(`${rainbow(writer)}(random.randint(0, 359))`)),
  pick: fromModule('random', 'choice'),
  rgb: helperCall('rgb', (name) => [
    `def ${name}(red, green, blue):`,
    '    return f"#{round(red):02x}{round(green):02x}{round(blue):02x}"',
  ]),
  rainbow: (args, writer) => called(rainbow(writer), args.map(writer.term)),
  join: joinedBy('str'),
  letter: at,
  length: plainCall('len'),
  contains: ([sequence, wanted], { term }) => comparison(term(wanted), 'in', term(sequence)),
  toNumber,
  input: plainCall('input'),
  print: plainCall('print'),
  list: listLiteral,
  item: at,
  append: ([list, item], { term }) => called(`${subject(term(list))}.append`, [term(item)]),
  setItem: (args, writer) => atom(`${at(args, writer).text} = ${writer.term(args[2]).text}`),
  insertItem: ([list, place, item], writer) =>
    called(`${subject(writer.term(list))}.insert`, [asInt(place, writer), writer.term(item)]),
  removeItem: (args, writer) => atom(`del ${at(args, writer).text}`),
};
