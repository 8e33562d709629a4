import fc from 'fast-check';
import { COMPARISONS, OPERATIONS } from '../../../../src/core/language/tree.ts';

export const op = (op, ...of) => ({ op, of });
export const command = (command, ...given) => ({ command, with: given });
export const get = (get) => ({ get });
export const text = (text) => ({ text });
export const print = (value) => command('print', value);

export const ANSWERS = Array.from({ length: 500 }, (_, index) => ['3', ' -2.50', '7', '0.0'][index % 4]);

const TEXTS = ['', 'a', 'かめ', '🐢!', "it's", '"\\', 'two\nlines', '#{x}', '\u3000\t', '\'"'];
const NUMBERS = [0, 1, 2, 3, -1, -7, 30, 0.5, 2.5, -1.5, 0.1, 51.43, 1e-5];

/**
 * Random programs of the whole language, which print what they work out. Most values have the type that their place
 * needs, so that most runs get far. `f` may call itself, and has an `n` and an `s` of its own beside the global ones.
 */
export function valuePrograms({ isRandom }) {
  const record = (fields) => fc.record(fields, { noNullPrototype: true });
  const apply = (names, ...args) => fc.tuple(fc.constantFrom(...names.split(' ')), ...args).map((all) => op(...all));
  const order = (name, ...args) => fc.tuple(...args).map((all) => command(name, ...all));
  const variable = (...names) => fc.constantFrom(...names.map(get));
  const shallow = (depthIdentifier, ...kinds) => fc.oneof({ maxDepth: 3, depthIdentifier }, ...kinds);
  const bodyFor = (isInFunction) =>
    fc.letrec((tie) => {
      const [number, words, list, condition, any, body] = 'number words list condition any body'.split(' ').map(tie);
      const place = fc.oneof(fc.constantFrom(0, 1, -1), fc.constant(op('divide', 2, 2)));
      const [whole, held] = [fc.integer({ min: -2, max: 4 }), variable('a', 'b')];
      const deeper = isInFunction ? fc.constant({ math: '-', of: [get('depth'), 1] }) : fc.nat(2);
      const call = record({ call: fc.constant('f'), with: fc.tuple(deeper, number) });
      return {
        any: fc.oneof(number, words, list, condition),
        number: shallow(
          'value',
          fc.oneof(fc.constantFrom(...NUMBERS), variable('n', 'm')),
          variable('n', 'm'),
          record({ math: fc.constantFrom(...OPERATIONS), of: fc.tuple(number, number) }),
          apply('divide min max', number, number),
          apply('abs round floor sin cos', number),
          fc.oneof(
            apply('sqrt', apply('abs', number)),
            apply('power', number, whole),
            apply('power', apply('abs', number), fc.constantFrom(0.5, 1.3, -0.25)),
            apply('length', fc.oneof(words, list)),
            apply('toNumber', apply('input', words)),
            ...(isRandom ? [fc.constantFrom(op('random', 1, 6), op('randomFraction'))] : []),
          ),
          call,
        ),
        words: shallow(
          'value',
          fc.oneof(fc.constantFrom(...TEXTS.map(text)), variable('s')),
          apply('join', any, any),
          apply('letter', apply('join', words, number, number), place),
          fc.oneof(
            fc.constant({ colour: 'red' }),
            apply('rainbow', fc.integer({ min: -400, max: 800 })),
            apply('rgb', fc.nat(255), fc.constant(127.5), fc.nat(255)),
            ...(isRandom ? [fc.constant(op('randomColour'))] : []),
          ),
        ),
        list: shallow('value', held, apply('list', any, any), apply('list', number, number, number)),
        condition: shallow(
          'value',
          fc.boolean(),
          record({
            compare: fc.constantFrom(...COMPARISONS),
            of: fc.oneof(
              fc.tuple(number, number),
              fc.tuple(words, words).map((two) => two.map((one) => op('join', one, 1))),
            ),
          }),
          record({ compare: fc.constantFrom('=', '!='), of: fc.tuple(any, any) }),
          fc.oneof(apply('contains', list, any), apply('contains', words, variable('s'))),
          record({ not: fc.oneof(condition, variable('n', 's', 'a')) }),
          record({ and: fc.tuple(fc.oneof(condition, variable('n', 's')), condition) }),
          record({ or: fc.tuple(condition, condition) }),
        ),
        body: fc.array(tie('statement'), { minLength: 1, maxLength: 4 }),
        statement: shallow(
          'statement',
          order('print', any),
          order('print', fc.oneof(number, apply('item', list, place))),
          fc.oneof(
            record({ set: fc.constantFrom('n', 'm'), to: number }),
            record({ change: fc.constantFrom('n', 'm'), by: number }),
            record({ set: fc.constant('s'), to: words }),
            record({ set: fc.constantFrom('a', 'b'), to: list }),
          ),
          fc.oneof(
            order('append', held, any),
            order('setItem', held, place, any),
            order('insertItem', held, whole, any),
            order('removeItem', held, place),
          ),
          fc.oneof(
            call,
            record({ comment: fc.constantFrom(...TEXTS) }),
            isInFunction ? record({ return: number }) : call,
          ),
          record({ if: condition, do: body, else: body }),
          fc.oneof(
            record({ repeat: fc.oneof(fc.nat(3), fc.constant(op('divide', 6, 3))), do: body }),
            record({
              forEach: fc.constant('x'),
              in: fc.oneof(list, words),
              do: body.map((rest) => [print(get('x')), ...rest]),
            }),
            record({
              count: fc.constantFrom('n', 'm'),
              from: fc.constantFrom(0, 0.5, 2),
              to: fc.constantFrom(0.3, 1),
              by: fc.constantFrom(1, 0.1, 0.75),
              do: body,
            }),
          ),
        ),
      };
    }).body;
  return fc.tuple(bodyFor(true), bodyFor(false)).map(([inside, main]) => [
    { set: 'n', to: 4 },
    { set: 'm', to: 1.25 },
    { set: 's', to: text('s') },
    { set: 'a', to: op('list', 1, 2, 3) },
    { set: 'b', to: get('a') },
    {
      define: 'f',
      params: ['depth', 'n'],
      locals: ['s'],
      do: [
        { if: { compare: '<=', of: [get('depth'), 0] }, do: [{ return: get('n') }] },
        { set: 's', to: op('join', text('at '), get('depth')) },
        ...inside,
        { return: op('length', get('s')) },
      ],
    },
    ...main,
    print(op('list', ...['n', 'm', 's', 'a', 'b'].map(get))),
  ]);
}
