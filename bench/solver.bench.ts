// The turtle's solver. The levels with best known counts are not in the repository: put them at ../shared/accept/cases/.
import { existsSync, readFileSync } from 'node:fs';
import EasyStar from 'easystarjs';
import { Random } from '../src/core/engine/random.ts';
import { countBlocks } from '../src/core/language/program.ts';
import { solve, type Level } from '../src/engine.ts';
import { medianMs, report } from './measure.ts';

const PARS = '../shared/accept/cases/pars.jsonl';
const MAZE_SIDE = 401;
const MAZE_RUNS = 25;
const WALK = ['forward', 'left', 'right'];
const ACTIONS = [...WALK, 'jump', 'laser'];

const levelOf = (squares: string[][], blocks: string[]): Level => ({
  version: 1,
  id: 'bench',
  game: 'turtle',
  boards: [squares.map((row) => row.join(''))],
  blocks,
});

function timed(level: Level, timeLimitMs: number): { ms: number; isProved: boolean; blocks: number } {
  const began = performance.now();
  const { status, program } = solve(level, { fewest: 'blocks', timeLimitMs });
  const blocks = program ? countBlocks(program) : Infinity;
  return { ms: performance.now() - began, isProved: status === 'optimal', blocks };
}

function bestKnownCounts(): void {
  const lines = readFileSync(PARS, 'utf8').trim().split('\n');
  const cases = lines.map((line) => JSON.parse(line) as { level: Level; blocks: number });
  const results = cases.map(({ level, blocks }) => ({ ...timed(level, 5000), known: blocks }));
  const of = `of ${cases.length}`;
  const reached = results.filter(({ blocks, known }) => blocks <= known);
  report('best known counts reached', reached.length, of, { atLeast: cases.length });
  report('proved fewest', results.filter(({ isProved }) => isProved).length, of);
  report('slowest', Math.max(...results.map(({ ms }) => ms)), 'ms', { atMost: 5000 });
}

/** A perfect maze, by a backtracking walk, with the turtle and the gem in opposite corners. */
function maze(side: number, random: Random): string[][] {
  const squares = Array.from({ length: side }, () => Array<string>(side).fill('#'));
  squares[1]![1] = '>';
  for (const trail = [[1, 1]]; trail.length;) {
    const [x, y] = trail.at(-1) as [number, number];
    const ways = [0, 1, 0, -1].map((dx, way) => [dx, [-1, 0, 1, 0][way]!] as const);
    const open = ways.filter(([dx, dy]) => squares[y + 2 * dy]?.[x + 2 * dx] === '#');
    if (!open.length) {
      trail.pop();
      continue;
    }
    const [dx, dy] = random.pick(open);
    squares[y + dy]![x + dx] = squares[y + 2 * dy]![x + 2 * dx] = '.';
    trail.push([x + 2 * dx, y + 2 * dy]);
  }
  squares[side - 2]![side - 2] = '*';
  return squares;
}

/** Mazes of rising size need ever more blocks. This goes on until three in a row are not proved. */
function largestProved(name: string, blocks: string[]): void {
  const random = new Random(1);
  let largest = 0;
  for (let tried = 0, misses = 0; misses < 3 && tried < 60; tried++) {
    const result = timed(levelOf(maze(7 + 2 * (tried >> 3), random), blocks), 1000);
    misses = result.isProved ? 0 : misses + 1;
    if (result.isProved) largest = Math.max(largest, result.blocks);
  }
  report(`largest size proved within 1 s, with ${name}`, largest, 'blocks');
}

function acrossAMaze(): void {
  const squares = maze(MAZE_SIDE, new Random(1));
  const grid = squares.map((row) => row.map((square) => Number(square === '#')));
  const theirs = medianMs(() => {
    const finder = new EasyStar.js();
    let steps = 0;
    finder.setGrid(grid);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.findPath(1, 1, MAZE_SIDE - 2, MAZE_SIDE - 2, (path) => (steps = path.length));
    finder.calculate();
    if (!steps) throw new Error('easystarjs found no path');
  }, MAZE_RUNS);
  report('easystarjs across 401 by 401', theirs, 'ms');
  for (const blocks of [WALK, ACTIONS]) {
    const level = levelOf(squares, blocks);
    const ours = medianMs(() => {
      if (solve(level, { fewest: 'actions' }).status !== 'optimal') throw new Error('solve found no route');
    }, MAZE_RUNS);
    report(`solve with ${blocks.length} actions, over easystarjs`, ours / theirs, 'times', { atMost: 1 });
  }
}

acrossAMaze();
if (existsSync(PARS)) bestKnownCounts();
else console.log(`skipped the best known counts: there is no ${PARS}`);
largestProved('repeat', [...ACTIONS, 'repeat']);
largestProved('repeat and functions', [...ACTIONS, 'repeat', 'define']);
largestProved('every loop and condition', [...ACTIONS, 'repeat', 'until', 'while', 'if', 'ifElse']);
