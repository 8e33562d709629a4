import { expect, it } from 'vitest';
import { distance } from '../../../../src/games/pen/geometry.ts';
import { sidesOf } from '../../../../src/games/pen/judge/path.ts';
import { cornerNear, lengthAlong, sideNear } from '../../../../src/games/pen/measure.ts';
import { back, circle, forward, left, marksOf, polygon } from './draw.ts';

const START = { x: 0, y: 0, heading: 0 };
const sidesIn = (...program) => sidesOf(marksOf(...program));

function rulerAt(sides, x, y) {
  const { from, to, isRadius } = lengthAlong(sides, sideNear(sides, { x, y }));
  return [Math.round(distance(from, to) * 100) / 100, isRadius];
}
const angleAt = (sides, x, y) => Math.round(Math.abs(cornerNear(sides, { x, y }, START).angle));

it('measures a whole side, though it was drawn in pieces', () =>
  expect(rulerAt(sidesIn(forward(30), forward(45), left(90), forward(20)), 10, 4)).toEqual([75, false]));

it.each([40, -40])('measures the radius of a circle of %d', (radius) =>
  expect(rulerAt(sidesIn(circle(radius)), 45, radius)).toEqual([40, true]),
);

it('measures the angle inside a corner, from inside or outside', () => {
  const triangle = sidesIn(polygon(3));
  expect([angleAt(triangle, 90, 5), angleAt(triangle, 120, -9), angleAt(triangle, 1, 1)]).toEqual([60, 60, 60]);
});

it('measures the angle that is touched, where three lines meet', () => {
  const fork = sidesIn(forward(100), back(50), left(30), forward(80));
  expect([angleAt(fork, 62, 3), angleAt(fork, 45, 9)]).toEqual([30, 150]);
});
