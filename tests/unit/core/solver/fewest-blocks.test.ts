import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { countBlocks } from '../../../../src/core/language/program.ts';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { fewestBlocks } from '../../../../src/core/solver/fewest-blocks.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';
import { ACTIONS, anyBoard, anyFinish, anyProgram, CONDITIONS, levelWonBy, puzzleWith } from './levels.ts';

const WALK = ['forward', 'left', 'right'];

function solved(puzzle, bounds = { steps: 3e6 }) {
  const { status, program } = fewestBlocks(puzzle, new Budget(bounds));
  if (program) expect(runPuzzle(puzzle, program).outcome).toBe('win');
  return { status, program, blocks: program && countBlocks(program) };
}

const solvedOn = (boards, more, bounds?) => solved(puzzleWith(boards, more), bounds);

/** Every program of exactly `size` blocks, with nothing left out but counts above 5. */
function* everyProgram(size, level, leaves = level.blocks.filter((block) => ACTIONS.includes(block))) {
  if (size === 0) return yield [];
  for (let first = 1; first <= size; first++) {
    for (const statement of everyStatement(first, level, leaves)) {
      for (const rest of everyProgram(size - first, level, leaves)) yield [statement, ...rest];
    }
  }
}

function* everyStatement(size, level, leaves) {
  const offers = (block) => level.blocks.includes(block);
  if (size === 1) return yield* leaves;
  for (const body of everyProgram(size - 1, level, leaves)) {
    if (offers('repeat')) for (let repeat = 2; repeat <= 5; repeat++) yield { repeat, do: body };
    if (offers('until')) yield { until: 'onGem', do: body };
    for (const key of ['while', 'if'].filter(offers))
      for (const test of level.conditions) yield { [key]: test, do: body };
  }
  for (let first = 0; offers('ifElse') && first < size; first++) {
    for (const then of everyProgram(first, level, leaves)) {
      for (const otherwise of everyProgram(size - 1 - first, level, leaves)) {
        for (const test of level.conditions) yield { if: test, do: then, else: otherwise };
      }
    }
  }
}

function bruteForce(puzzle, most) {
  for (let size = 0; size <= most; size++) {
    for (const program of everyProgram(size, puzzle.level))
      if (runPuzzle(puzzle, program).outcome === 'win') return size;
  }
  return undefined;
}

describe('the search for the fewest blocks', () => {
  it('agrees with brute force on tiny levels', () => {
    const property = fc.property(
      fc.array(anyBoard(4, '......#'), { minLength: 1, maxLength: 2 }),
      fc.subarray(['repeat', 'until', 'while', 'if', 'ifElse'], { maxLength: 2 }),
      fc.subarray(['pathAhead', 'pathLeft', 'wallAhead'], { minLength: 1, maxLength: 2 }),
      anyFinish,
      (boards, others, conditions, finish) => {
        const puzzle = puzzleWith(boards, { blocks: [...WALK, ...others], conditions, finish, maxBlocks: 4 });
        const fewest = bruteForce(puzzle, 4);
        const { status, blocks, program } = solved(puzzle);
        expect(status).toBe(program ? 'optimal' : 'unsolvable');
        if (/"repeat":([6-9]|\d\d)/.test(JSON.stringify(program))) expect(blocks).toBeLessThanOrEqual(fewest ?? 4);
        else expect(blocks).toBe(fewest);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 120 });
  });

  it.each([
    [6, [...ACTIONS, 'repeat'], []],
    [5, [...ACTIONS, 'repeat', 'until', 'if'], ['not']],
    [5, [...WALK, 'repeat', 'while'], []],
    [5, [...WALK, 'until', 'ifElse'], ['not']],
    [5, [...WALK, 'repeat', 'ifElse'], []],
    [7, ['forward', 'left', 'jump', 'define'], []],
    [6, [...WALK, 'define', 'if'], ['not']],
    [4, [...WALK, 'until', 'while', 'if'], ['and']],
    [4, [...WALK, 'until', 'while', 'if'], ['or']],
    [4, [...WALK, 'repeat', 'while', 'if'], ['and', 'or']],
    [4, [...WALK, 'repeat', 'while', 'ifElse'], ['not', 'or']],
    [4, [...WALK, 'repeat', 'while', 'ifElse'], ['not', 'and', 'or']],
  ])('finds a win within %i blocks of %j and %j wherever one was planted', (size, blocks, words) => {
    const boards = fc.array(anyBoard(6, '..............#bi~', 4), { minLength: 5, maxLength: 5 });
    const property = fc.property(
      anyProgram(size, blocks, words),
      boards,
      fc.constantFrom(1, 2, 4),
      anyFinish,
      (program, boards, count, finish) => {
        const more = { blocks, conditions: [...CONDITIONS, ...words], finish, maxBlocks: size };
        const level = levelWonBy(program, boards, count, more);
        fc.pre(level !== null);
        expect(solved(puzzleOf(level), { steps: 1e8 }).status).toBe('optimal');
      },
    );
    fc.assert(property, { seed: 5, numRuns: 40 });
  });

  it('finds a count that only the second board needs', () => {
    const { status, program } = solvedOn(['>*', `>${'.'.repeat(40)}*`], { blocks: ['forward', 'repeat'] });
    expect([status, program]).toEqual(['optimal', [{ repeat: 41, do: ['forward'] }]]);
  });

  it('finds a count that lets the edge stop the turtle on the short side', () => {
    const board = `v########### ...........*`;
    expect(solvedOn(board, { blocks: ['forward', 'left', 'repeat'] })).toMatchObject({ status: 'optimal', blocks: 4 });
    const again = solvedOn([board, 'v## .## ..*'], { blocks: ['forward', 'left', 'repeat'] });
    expect(again.program).toEqual([{ repeat: 2, do: [{ repeat: 11, do: ['forward'] }, 'left'] }]);
  });

  it('uses recursion where there is no loop', () => {
    const { status, program } = solvedOn('>.......*.', { blocks: ['forward', 'define'], finish: 'touch' });
    const call = { call: 'part1' };
    expect([status, program]).toEqual(['optimal', [{ define: 'part1', do: ['forward', call] }, call]]);
  });

  it('joins conditions, which costs no blocks', () => {
    const boards = ['>..*i', '>....*~', '>*i.'];
    const more = { blocks: ['forward', 'while'], conditions: ['iceAhead', 'puddleAhead', 'not', 'and'], maxBlocks: 2 };
    expect(solvedOn(boards, more).program).toEqual([
      { while: { and: [{ not: 'iceAhead' }, { not: 'puddleAhead' }] }, do: ['forward'] },
    ]);
    expect(solvedOn(boards, { ...more, conditions: ['iceAhead', 'puddleAhead', 'not'] }).status).toBe('unsolvable');
  });

  it('folds a long route into loops and a function, and does not call that optimal', () => {
    const turns = 'RLLRRLRLLRLRRL';
    const rows = Array.from({ length: 61 }, () => Array(61).fill('#'));
    let [x, y, dx, dy] = [0, 30, 1, 0];
    rows[y][x] = '>';
    for (const turn of turns) {
      for (const tile of '.~.i.') rows[(y += dy)][(x += dx)] = tile;
      [dx, dy] = turn === 'R' ? [-dy, dx] : [dy, -dx];
    }
    rows[y][x] = '*';
    const board = rows.map((row) => row.join('')).join(' ');
    const { status, blocks } = solvedOn(board, { blocks: [...ACTIONS, 'repeat', 'define'] }, { steps: 1e6 });
    expect(status).toBe('found');
    expect(blocks).toBeLessThanOrEqual(6 + 2 * turns.length - 1);
  });

  it('proves that boards which need different routes cannot be won blind', () => {
    const boards = ['>*#', '>.*'];
    expect(solvedOn(boards, { blocks: [...WALK, 'repeat', 'define'] }).status).toBe('unsolvable');
    expect(solvedOn(boards, { blocks: [...WALK, 'until'] })).toMatchObject({ status: 'optimal', blocks: 2 });
  });

  it('claims no proof where variables are on offer', () => {
    const blocks = [...WALK, 'repeat', 'count'];
    expect(solvedOn('>...# ###.# ###*#', { blocks }).status).toBe('found');
    expect(solvedOn('>...# ###.# ###*#', { blocks, maxBlocks: 3 }).status).toBe('unknown');
  });

  it('falls back on a stored solution only if it wins', () => {
    const solution = ['forward', 'forward', 'forward'];
    expect(solvedOn('>..*', { solution }, { steps: 0 })).toMatchObject({ status: 'found', program: solution });
    expect(solvedOn('>...*', { solution }, { steps: 0 }).status).toBe('unknown');
  });

  it('says unknown, not unsolvable, at its memory cap', () => {
    const board = '>.b.b.#. .b.i.b#. i.b.b.~. .b.i.b#* ..b.i.#.';
    const more = { blocks: [...ACTIONS, 'repeat'], maxBlocks: 4 };
    expect(solvedOn(board, more, {}).status).toBe('unsolvable');
    expect(solvedOn(board, more, { memoryMb: 0.01 }).status).toBe('unknown');
  });
});
