import { HEADINGS } from '../../../core/engine/grid.ts';
import type { Random } from '../../../core/engine/random.ts';
import { treeOf, type Program, type StoredStatement } from '../../../core/language/program.ts';
import type { Tree } from '../../../core/language/tree.ts';
import type { Phrase } from '../../../core/text/catalogue.ts';
import { generateMaze } from '../maze/generate.ts';
import type { Board } from '../world.ts';
import { gardenFor } from './garden.ts';
import { texts } from './texts.ts';

/** A level's puzzle. Each idea thinks of a program first, and lays the boards out round what it does. */
interface Design {
  readonly task: Phrase;
  readonly boards: readonly (Board | null)[];
  readonly solution: Program;
  /** Besides walking and turning. */
  readonly blocks: readonly string[];
  readonly conditions?: readonly string[];
  readonly teaches: readonly string[];
}

type Idea = (difficulty: number, random: Random) => Design;

const F = 'forward';
const MELT = ['laser', F];
const times = <T>(count: number, make: (index: number) => readonly T[]): T[] =>
  Array.from({ length: count }, (_, index) => make(index)).flat();
const walk = (squares: number): string[] => times(squares, () => [F]);
const sides = (random: Random): [string, string] => random.shuffled(['left', 'right']) as [string, string];
const tricksIn = (route: readonly string[]): string[] => ['jump', 'laser'].filter((trick) => route.includes(trick));

function along(
  route: readonly string[],
  random: Random,
  heading = random.pick(HEADINGS),
): Pick<Design, 'boards' | 'blocks'> {
  return { boards: [gardenFor(route, heading, random)], blocks: tricksIn(route) };
}

/** Straight stretches with a turn between them. Each of `tricks` is in the way once. */
function winding(stretches: number, longest: number, tricks: readonly string[][], random: Random): string[] {
  const extras = random.shuffled([...tricks, ...times(stretches - tricks.length, () => [[]])]);
  return extras.flatMap((extra, index) => [
    ...(index ? [sides(random)[0]] : []),
    ...extra,
    ...walk(1 + random.roll(extra.length ? longest - 1 : longest)),
  ]);
}

/** For pre-readers the turtle starts facing up, so that its left is theirs. */
const steps: Idea = (difficulty, random) => {
  const tricks = random.shuffled([['jump'], MELT]).slice(0, Math.max(0, difficulty - 3));
  const route = difficulty === 1 ? walk(2 + random.roll(3)) : winding(difficulty === 3 ? 3 : 2, 2, tricks, random);
  return { task: texts('route'), ...along(route, random, 'north'), solution: route, teaches: tricksIn(route) };
};

const sequences: Idea = (difficulty, random) => {
  const tricks = random.shuffled([['jump'], MELT]).slice(0, Math.floor(difficulty / 2));
  const route = winding(2 + Math.floor((difficulty - 1) / 2), 3, tricks, random);
  return { task: texts('route'), ...along(route, random), solution: route, teaches: tricksIn(route) };
};

/** The actions of a program made of actions and plain repeats. */
const routeOf = (tree: Tree): string[] =>
  tree.flatMap((block) => {
    if (block.kind === 'action') return [block.name];
    return block.kind === 'repeat' && block.times.kind === 'number'
      ? times(block.times.value, () => routeOf(block.body))
      : [];
  });

const loops: Idea = (difficulty, random) => {
  const [a, b] = sides(random);
  const repeat = (least: number, most: number, ...body: StoredStatement[]): StoredStatement => ({
    repeat: least + random.roll(most - least + 1),
    do: body,
  });
  const shapes: Program[][] = [
    [[repeat(4, 8, F)], [repeat(3, 5, 'jump')], [repeat(4, 6, F), a, F]],
    [[repeat(3, 3, F, 'jump')], [repeat(3, 5, ...MELT, F)], [repeat(3, 6, F), a, repeat(3, 5, F)]],
    [[repeat(3, 5, F, a, F, b)], [repeat(3, 4, 'jump', a, F, b)], [repeat(3, 3, F, 'jump', a)]],
    [[repeat(3, 3, repeat(3, 5, F), a)], [repeat(3, 4, ...MELT, a, F, b)], [repeat(3, 4, F, a, F, b), repeat(3, 4, F)]],
    [
      [repeat(2, 3, repeat(3, 3, F), a, 'jump', b)],
      [repeat(3, 3, repeat(2, 3, F, a, F, b), F, b)],
      [repeat(3, 3, repeat(2, 3, ...MELT, F), a)],
    ],
  ];
  const solution = random.pick(shapes[difficulty - 1]!);
  const { boards, blocks } = along(routeOf(treeOf(solution)), random);
  return { task: texts('loops'), boards, blocks: [...blocks, 'repeat'], solution, teaches: ['repeat'] };
};

/** Three boards with the same kinds of trouble in different places. */
const conditions: Idea = (difficulty, random) => {
  const [side] = sides(random);
  const troubles = [
    ['puddleAhead'],
    ['wallAhead'],
    ['puddleAhead', 'iceAhead'],
    ['wallAhead', 'iceAhead'],
    ['wallAhead', 'puddleAhead'],
  ][difficulty - 1]!;
  const has = (trouble: string): boolean => troubles.includes(trouble);
  const tricks = [...(has('puddleAhead') ? [['jump']] : []), ...(has('iceAhead') ? [MELT] : [])];
  const stretch = (count: number): string[] => [
    ...random
      .shuffled([...times(count, () => tricks), ...times(1 + random.roll(tricks.length ? 2 : 4), () => [[F]])])
      .flat(),
    F,
  ];
  const route = (): string[] =>
    has('wallAhead')
      ? times(2 + random.roll(2), (index) => [...(index ? [side] : []), ...stretch(1)])
      : stretch(1 + random.roll(2));
  const body: StoredStatement[] = [
    ...(has('wallAhead') ? [{ if: 'wallAhead', do: [side] }] : []),
    ...(has('iceAhead') ? [{ if: 'iceAhead', do: ['laser'] }] : []),
    has('puddleAhead') ? { if: 'puddleAhead', do: ['jump'], else: [F] } : F,
  ];
  return {
    task: texts('conditions'),
    boards: times(3, () => [gardenFor(route(), 'east', random, '#')]),
    solution: [{ until: 'onGem', do: body }],
    blocks: [...tricksIn(tricks.flat()), 'until', 'if', 'ifElse'],
    conditions: troubles,
    teaches: ['if'],
  };
};

/** No loop is on offer, and what lies between the calls differs. */
const functions: Idea = (difficulty, random) => {
  const [a, b] = sides(random);
  const short = [walk(3), [F, 'jump', F], [...MELT, F]];
  const long = [
    [F, a, F, b],
    ['jump', a, F, b],
    [...MELT, a, F],
    [F, a, 'jump', b, F],
  ];
  const motif = random.pick(difficulty < 3 ? short : long);
  const links = difficulty === 1 ? [[a], [b]] : [[a], [b], [F], [F, a], ['jump']];
  const between = times(difficulty < 4 ? 3 : difficulty, (index) => [index ? random.pick(links) : []]);
  const { boards, blocks } = along(
    [...between.flatMap((link) => [...link, ...motif]), ...(motif.at(-1) === b ? [F] : [])],
    random,
  );
  const calls = [...between.flatMap((link) => [...link, { call: 'A' }]), ...(motif.at(-1) === b ? [F] : [])];
  const solution = [{ define: 'A', do: motif }, ...calls];
  return { task: texts('functions'), boards, blocks: [...blocks, 'define'], solution, teaches: ['define'] };
};

/** Spirals and stairs whose stretches grow or shrink. */
const variables: Idea = (difficulty, random) => {
  const [a, b] = sides(random);
  const more = random.roll(2);
  const [from, to, by, corner] = (
    [
      [1, 4 + more, 1, [a]],
      [5 + more, 2, 1, [a]],
      [1, 3 + more, 1, [a, F, b]],
      [2, 8 + 2 * more, 2, [a]],
      more ? ([4, 1, 1, [a, ...MELT, b]] as const) : ([9, 1, 2, [a]] as const),
    ] as const
  )[difficulty - 1]!;
  const route = times(Math.abs(to - from) / by + 1, (round) => [
    ...walk(from + round * by * Math.sign(to - from)),
    ...corner,
  ]);
  const { boards, blocks } = along(route, random);
  const solution = [{ count: 'n', from, to, by, do: [{ repeat: { get: 'n' }, do: [F] }, ...corner] }];
  return { task: texts('variables'), boards, blocks: [...blocks, 'repeat', 'count'], solution, teaches: ['count'] };
};

const mazes: Idea = (difficulty, random) => {
  const [width, height] = [5 + 2 * difficulty, 5 + 2 * Math.ceil(difficulty / 2)];
  const [a, b] = sides(random);
  const byLoop = difficulty > 3;
  const hand = a === 'left' ? 'pathLeft' : 'pathRight';
  const body: Program = byLoop
    ? [a, { while: 'wallAhead', do: [b] }, F]
    : [
        { if: hand, do: [a] },
        { if: 'pathAhead', do: [F], else: [b] },
      ];
  return {
    task: texts('mazes'),
    boards: times(3, () => generateMaze({ width, height, seed: random.roll(2 ** 31) }).boards as Board[]),
    solution: [{ until: 'onGem', do: body }],
    blocks: byLoop ? ['until', 'while'] : ['until', 'if', 'ifElse'],
    conditions: byLoop ? ['wallAhead'] : ['pathAhead', 'pathLeft', 'pathRight'],
    teaches: [byLoop ? 'while' : 'if'],
  };
};

export const IDEAS: Readonly<Record<string, Idea>> = {
  steps,
  sequences,
  loops,
  conditions,
  functions,
  variables,
  mazes,
};
