import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distanceTo, lengthOf, pointOn } from '../../../../../src/games/pen/geometry.ts';
import { Coverage, isSameShape } from '../../../../../src/games/pen/judge/coverage.ts';

const segments = (...lines) => lines.map(([x1, y1, x2, y2]) => ({ x1, y1, x2, y2 }));
const line = segments([0, 0, 100, 0]);

it.each([
  ['exactly 1 away', true, [[0, 1, 100, 1]]],
  ['just over 1 away', false, [[0, 1.001, 100, 1.001]]],
  ['1 too long', true, [[0, 0, 101, 0]]],
  ['just over 1 too short', false, [[0, 0, 98.999, 0]]],
  [
    'a gap of 2',
    true,
    [
      [0, 0, 33.3, 0],
      [35.3, 0, 100, 0],
    ],
  ],
  [
    'a gap of just over 2',
    false,
    [
      [0, 0, 33.3, 0],
      [35.301, 0, 100, 0],
    ],
  ],
  ['a corner that is 1 out both ways', false, [[0, 0, 101, 1]]],
  [
    'a speck far away',
    false,
    [
      [0, 0, 100, 0],
      [500, 500, 500, 500.001],
    ],
  ],
  ['cross strokes close together', true, Array.from({ length: 51 }, (_, at) => [2 * at, -1, 2 * at, 1])],
])('%s: the same line is %s', (_, expected, drawn) => {
  expect(isSameShape(line, segments(...drawn))).toBe(expected);
  expect(isSameShape(segments(...drawn), line)).toBe(expected);
});

it('finds the parts that nothing covers', () => {
  const parts = new Coverage(segments([50, -9, 50, 9], [0, 0, 20, 0])).gapsIn(line[0]);
  expect(parts.map(({ x1, x2 }) => [x1, x2].map(Math.round))).toEqual([
    [21, 49],
    [51, 100],
  ]);
});

it('agrees at every point with measuring the distance to every segment', () => {
  const coordinate = fc.oneof(
    fc.integer({ min: -8, max: 8 }),
    fc.integer({ min: -1500, max: 1500 }).map((n) => n / 100),
  );
  const segment = fc.record({ x1: coordinate, y1: coordinate, x2: coordinate, y2: coordinate });
  const some = (most) => fc.array(segment, { minLength: 1, maxLength: most, size: 'max' });
  const agrees = (asked, others) => {
    const coverage = new Coverage(others);
    return asked.every((one) => {
      const parts = coverage.gapsIn(one);
      const isFar = (point, by) => others.every((other) => distanceTo(other, point) > by);
      const points = Array.from({ length: 101 }, (_, step) => pointOn(one, step / 100));
      return (
        points.every((point) => !isFar(point, 1.001) || parts.some((part) => distanceTo(part, point) < 1e-6)) &&
        parts.every((part) => [0, 0.3, 0.5, 1].every((share) => isFar(pointOn(part, share), 0.99999))) &&
        parts.every((part) => lengthOf(part) <= lengthOf(one) + 1e-9)
      );
    });
  };
  fc.assert(fc.property(some(4), some(60), agrees), { seed: 14, numRuns: 250 });
});

it('matches a dense star in any order, and misses one ray of it', () => {
  const rays = Array.from({ length: 2000 }, (_, at) => [0, 0, 900 * Math.cos(at / 319), 900 * Math.sin(at / 319)]);
  const shuffled = rays
    .map((_, at) => rays[(at * 777) % 2000])
    .map(([a, b, c, d], at) => (at % 2 ? [c, d, a, b] : [a, b, c, d]));
  expect(isSameShape(segments(...rays), segments(...shuffled))).toBe(true);
  expect(isSameShape(segments(...rays), segments(...shuffled.slice(0, -1)))).toBe(false);
});
