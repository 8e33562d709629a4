import fc from 'fast-check';
import type { Level } from '../../../../src/core/engine/level.ts';
import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { treeOf } from '../../../../src/core/language/program.ts';
import { blockName, statementsOf } from '../../../../src/core/language/tree.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';

export const ACTIONS = ['forward', 'left', 'right', 'jump', 'laser'];
// prettier-ignore
export const CONDITIONS = ['onGem', 'pathAhead', 'pathLeft', 'pathRight', 'iceAhead', 'puddleAhead', 'boxAhead', 'wallAhead'];

/** Boards are written with a space between rows. */
export const levelOf = (boards: string | string[], more: Partial<Level> = {}): Level => ({
  version: 1,
  id: 'test',
  game: 'turtle',
  boards: [boards].flat().map((board) => board.split(' ')),
  ...more,
});

export const puzzleWith = (boards, more = {}) => puzzleOf(levelOf(boards, more));

/** Boards with a turtle and a gem, and the other squares drawn from `tiles`. */
export const anyBoard = (most: number, tiles = '.....#bi~', least = 2) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }))
    .chain(([width, height]) =>
      fc.tuple(
        fc.array(fc.noBias(fc.constantFrom(...tiles)), { minLength: width * height, maxLength: width * height }),
        fc.uniqueArray(fc.noBias(fc.nat(width * height - 1)), { minLength: 2, maxLength: 2 }),
        fc.constantFrom(...'^>v<'),
        fc.constant(width),
      ),
    )
    .map(([squares, [turtle, gem], heading, width]) => {
      const text = squares.with(turtle, heading).with(gem, '*').join('');
      return text.match(new RegExp(`.{${width}}`, 'g')).join(' ');
    });

export const anyFinish = fc.constantFrom('end', 'touch');

const anyCondition = (words: string[]) => {
  const plain = fc.constantFrom(...CONDITIONS);
  const literal = words.includes('not')
    ? fc.oneof(
        plain,
        plain.map((not) => ({ not })),
      )
    : plain;
  const joins = words.filter((word) => word !== 'not');
  const joined = (part) => joins.map((word) => fc.tuple(part, part).map((parts) => ({ [word]: parts })));
  return fc.oneof(literal, ...joined(fc.oneof(literal, ...joined(literal))));
};

/** Programs of exactly `size` blocks, with `not`, `and` and `or` as far as `words` has them. */
export function anyProgram(size: number, blocks: string[], words: string[] = []) {
  const condition = anyCondition(words);
  const leaf = (calls) => fc.constantFrom('forward', ...ACTIONS.filter((name) => blocks.includes(name)), ...calls);
  const split = (total, least, make) => fc.integer({ min: least, max: total }).chain((n) => make(n, total - n));

  function statement(size, calls) {
    if (size === 1) return leaf(calls);
    const inside = list(size - 1, calls);
    const kinds = {
      repeat: fc.record({ repeat: fc.integer({ min: 2, max: 13 }), do: inside }),
      until: fc.record({ until: fc.constant('onGem'), do: inside }),
      while: fc.record({ while: condition, do: inside }),
      if: fc.record({ if: condition, do: inside }),
      ifElse: split(size - 1, 0, (a, b) => fc.record({ if: condition, do: list(a, calls), else: list(b, calls) })),
    };
    return fc.oneof(...Object.keys(kinds).flatMap((kind) => (blocks.includes(kind) ? [kinds[kind]] : [])));
  }

  const nests = blocks.some((block) => ![...ACTIONS, 'define'].includes(block));
  const list = (size, calls) =>
    size === 0
      ? fc.constant([])
      : fc
          .integer({ min: 1, max: nests ? size : 1 })
          .chain((first) => fc.tuple(statement(first, calls), list(size - first, calls)))
          .map(([first, rest]) => [first, ...rest]);

  if (!blocks.includes('define')) return list(size, []);
  const calls = [{ call: 'f' }, { call: 'f' }];
  return split(size - 2, 1, (a, b) => fc.tuple(list(a, calls), list(b, calls))).map(([body, main]) => [
    { define: 'f', do: body },
    { call: 'f' },
    ...main,
  ]);
}

/** A level that `program` wins: of the boards on which some square for the gem makes it win, the first few. */
export function levelWonBy(program, boards: string[], count: number, more): Level | null {
  const used = statementsOf(treeOf(program)).map(blockName);
  const blocks = [...new Set([...more.blocks, ...used])].filter((name) => name !== 'call');
  const won = boards.flatMap((board) => {
    const bare = board.replace('*', '.');
    const runs = [...bare.matchAll(/\./g)].map(({ index }) => {
      const moved = `${bare.slice(0, index)}*${bare.slice(index + 1)}`;
      return { moved, ...runPuzzle(puzzleWith(moved, { ...more, blocks }), program).boards[0] };
    });
    const [longest] = runs.filter(({ outcome }) => outcome === 'win').sort((a, b) => b.actions - a.actions);
    return longest ? [longest.moved] : [];
  });
  return won.length ? levelOf(won.slice(0, count), { ...more, blocks }) : null;
}
