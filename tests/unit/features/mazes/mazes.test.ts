import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsWith, HEADINGS, neighbour } from '../../../../src/core/engine/grid.ts';
import { generateMaze, run } from '../../../../src/engine.ts';
import { traceOf } from '../../../../src/features/mazes/carving-trace.ts';
import { curveAt } from '../../../../src/features/mazes/curve.ts';
import { FallingBlocks } from '../../../../src/features/mazes/falling-blocks.ts';
import { PathFinder } from '../../../../src/features/mazes/path-finder.ts';
import { poseBetween, poseIn } from '../../../../src/features/mazes/view/gait.ts';
import { inputsAlong, walking } from '../../../../src/features/mazes/walk.ts';
import { runsThrough } from '../../../../src/features/mazes/wall-runs.ts';
import { Carving } from '../../../../src/games/turtle/maze/carve.ts';
import { readPlan } from '../../../../src/games/turtle/maze/plan.ts';

const FOLLOWER = [{ until: 'onGem', do: [{ if: 'pathAhead', do: ['forward', 'left'], else: ['right'] }] }];
const side = fc.integer({ min: 2, max: 12 }).map((cells) => cells * 2 + 1);
const plans = fc.record({ width: side, height: side, seed: fc.nat() });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 60 });
const rowsOf = (plan) => generateMaze(plan).boards[0];
const isOpen = (rows, { x, y }) => (rows[y]?.[x] ?? '#') !== '#';

/** Steps to every square that can be reached, by a plain flood. */
function flood(rows, from) {
  const reached = new Map([[`${from.x},${from.y}`, { ...from, steps: 0 }]]);
  for (const cell of reached.values()) {
    for (const next of HEADINGS.map((heading) => neighbour(cell, heading))) {
      const key = `${next.x},${next.y}`;
      if (isOpen(rows, next) && !reached.has(key)) reached.set(key, { ...next, steps: cell.steps + 1 });
    }
  }
  return reached;
}

const clearance = (rows, { x, y }) =>
  Math.min(
    ...cellsWith(rows, '#').map((wall) =>
      Math.hypot(Math.max(0, Math.abs(wall.x - x) - 0.5), Math.max(0, Math.abs(wall.y - y) - 0.5)),
    ),
  );

describe('generateMaze', () => {
  it('gives the mazes that links depend on', () => {
    expect(rowsOf({ width: 11, height: 7, seed: 42 })).toMatchInlineSnapshot(`
      [
        "###########",
        "#v#.......#",
        "#.###.###.#",
        "#...#.#...#",
        "###.###.#.#",
        "#.......#*#",
        "###########",
      ]
    `);
    const digest = (plan) => createHash('sha256').update(rowsOf(plan).join('\n')).digest('hex').slice(0, 16);
    expect(digest({ width: 81, height: 61, seed: 0 })).toMatchInlineSnapshot(`"527d1a059140669e"`);
    expect(digest({ width: 1001, height: 1001, seed: 2026 })).toMatchInlineSnapshot(`"8092ae7a465a72ff"`);
  });

  it('makes a maze with one way between any two squares, which a wall follower solves', () =>
    check(
      fc.property(plans, (plan) => {
        const rows = rowsOf(plan);
        const open = cellsWith(rows, '.*>v');
        const links = open.flatMap((cell) => ['east', 'south'].filter((way) => isOpen(rows, neighbour(cell, way))));
        expect(open).toHaveLength(((plan.width - 1) * (plan.height - 1)) / 2 - 1);
        expect(flood(rows, open[0]).size).toBe(open.length);
        expect(links).toHaveLength(open.length - 1);
        expect(run(generateMaze(plan), FOLLOWER).outcome).toBe('win');
      }),
    ));

  it.each([20, 3, -5, 7.5, 2003, 1e9 + 1, NaN, '21', undefined])('refuses a height of %s with the range', (height) =>
    expect(() => generateMaze({ width: 5, height, seed: 1 })).toThrow(/height.*odd number from 5 to 2001/),
  );

  it('refuses a seed that is not a whole number', () =>
    expect(() => generateMaze({ width: 5, height: 5, seed: 0.5 })).toThrow(/seed cannot be 0.5/));

  it('reads a size typed with spaces or full-width digits, and quotes what it cannot read', () => {
    expect(readPlan({ width: ' ２１', height: '7 ', seed: '007' })).toEqual({ width: 21, height: 7, seed: 7 });
    expect(() => readPlan({ width: '2,1', height: '7', seed: '1' })).toThrow(/width cannot be "2,1"/);
    expect(() => readPlan({ width: '7', height: '7', seed: '' })).toThrow(/seed/);
  });
});

describe('carving', () => {
  it('moves the carver two squares a step through what is open, and ends where it began', () =>
    check(
      fc.property(plans, (plan) => {
        const maze = new Carving(plan);
        for (let step = 1; step <= maze.steps; step++) {
          const [from, to] = [maze.headAt(step - 1), maze.headAt(step)];
          expect(Math.abs(from.x - to.x) + Math.abs(from.y - to.y)).toBe(2);
          expect(maze.isOpen({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, step)).toBe(true);
        }
        expect(maze.headAt(maze.steps)).toEqual(maze.start);
        expect(traceOf(maze).lastIndex).toBe(maze.steps);
      }),
    ));
});

describe('the search', () => {
  const fields = fc.array(fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: 9, maxLength: 9 }), {
    minLength: 9,
    maxLength: 9,
  });

  it('finds a shortest way round any walls, or none where there is none', () =>
    check(
      fc.property(fields, (rows) => {
        const [from] = cellsWith(rows, '.');
        const reached = flood(rows, from);
        for (const to of cellsWith(rows, '.#')) {
          const { route } = new PathFinder(rows).search(from, to);
          expect(route && route.length - 1).toBe(reached.get(`${to.x},${to.y}`)?.steps ?? null);
          expect((route ?? []).every((cell) => isOpen(rows, cell))).toBe(true);
        }
      }),
    ));

  it('heads for the goal, and does not flood open ground', () => {
    const { seen } = new PathFinder(Array(20).fill('.'.repeat(20))).search({ x: 0, y: 0 }, { x: 19, y: 19 });
    expect(seen).toHaveLength(39);
  });
});

describe('walking', () => {
  function journey(plan) {
    const level = generateMaze(plan);
    const [rows] = level.boards;
    const { route } = new PathFinder(rows).search({ x: 1, y: 1 }, cellsWith(rows, '*')[0]);
    const worlds = [walking.start(rows, level)];
    for (const input of inputsAlong(route)) worlds.push(walking.step(worlds.at(-1), input).world);
    return { rows, route, worlds };
  }

  it('follows the previewed curve without a jump, half a square or more from every wall, to the gem', () =>
    check(
      fc.property(fc.nat(), (seed) => {
        const { rows, route, worlds } = journey({ width: 9, height: 9, seed });
        expect(walking.outcome(worlds.at(-1)).outcome).toBe('win');
        for (let index = 0; index < route.length - 1; index++) {
          for (let time = 0; time <= 1; time += 1 / 8) {
            const [point, pose] = [curveAt(route, index + time), poseBetween(worlds[index], worlds[index + 1], time)];
            expect(clearance(rows, point)).toBeGreaterThanOrEqual(0.5);
            expect(Math.hypot(pose.x / 100 - 0.5 - point.x, pose.y / 100 - 0.5 - point.y)).toBeCloseTo(0);
          }
          const [arriving, resting] = [poseBetween(worlds[index], worlds[index + 1], 1), poseIn(worlds[index + 1])];
          expect(Math.hypot(arriving.x - resting.x, arriving.y - resting.y)).toBeCloseTo(0);
        }
      }),
    ));

  it('only turns the turtle when a key points at a hedge', () => {
    const { world } = walking.step(journey({ width: 5, height: 5, seed: 1 }).worlds[0], ['north']);
    expect(world.turtle).toEqual({ x: 1, y: 1, facing: 'north' });
    expect(walking.outcome(world)).toBeNull();
  });
});

describe('dropped blocks', () => {
  it('meet walls that are merged into long runs', () =>
    expect(runsThrough(['####', '.#..', '.#..'], { x: 1, y: 0 })).toEqual([
      { x: 0, y: 0, width: 4, height: 1 },
      { x: 1, y: 0, width: 1, height: 3 },
    ]));

  it('fall whichever way the maze is tipped, stay out of its walls, and come to rest', () => {
    const rows = rowsOf({ width: 21, height: 21, seed: 3 });
    const falling = new FallingBlocks(rows);
    for (let block = 0; block < 40; block++)
      falling.drop({ x: 1 + 2 * (block % 10), y: 1 + 4 * Math.floor(block / 10) });
    for (const [heading, axis, sign] of [
      ['south', 'y', 1],
      ['west', 'x', -1],
      ['north', 'y', -1],
      ['east', 'x', 1],
    ]) {
      const total = () => falling.blocks.reduce((sum, block) => sum + sign * block[axis], 0);
      const before = total();
      falling.tilt(heading);
      for (let tick = 0; tick < 3000 && falling.isMoving; tick++) falling.advance(1000 / 60);
      expect(falling.isMoving).toBe(false);
      expect(falling.blocks).toHaveLength(40);
      expect(total()).toBeGreaterThan(before + 10);
      expect(Math.min(...falling.blocks.map((block) => clearance(rows, block)))).toBeGreaterThan(0.2);
    }
  });

  it('never lie in a hedge, even when hundreds are dropped on one square', () => {
    const rows = rowsOf({ width: 21, height: 21, seed: 3 });
    const falling = new FallingBlocks(rows);
    for (let tick = 0; tick < 2000; tick++) {
      if (tick % 8 === 0) falling.drop({ x: 1, y: 1 });
      falling.advance(1000 / 60);
    }
    expect(falling.blocks.length).toBeGreaterThan(3);
    expect(falling.blocks.filter((block) => clearance(rows, block) === 0)).toEqual([]);
  });
});
