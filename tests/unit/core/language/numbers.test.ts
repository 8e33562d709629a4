import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hexOf, hueColour } from '../../../../src/core/language/colours.ts';
import { power } from '../../../../src/core/language/power.ts';
import { cosDegrees, sinDegrees } from '../../../../src/core/language/trigonometry.ts';

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((thousandths) => thousandths / 1000);

it('has exact sines and cosines where they are 0, a half or 1', () => {
  expect([0, 30, 90, 150, 180, 210, 270, 360, -30, -180, 36_030].map(sinDegrees)).toEqual([
    0, 0.5, 1, 0.5, 0, -0.5, -1, 0, -0.5, 0, 0.5,
  ]);
  expect([0, 60, 90, 120, 180, 270, -60, -90].map(cosDegrees)).toEqual([1, 0.5, 0, -0.5, -1, 0, 0.5, 0]);
});

it('agrees with the platform on any other angle', () => {
  const agrees = (degrees) => {
    expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
    expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
  };
  fc.assert(fc.property(between(-720, 720), agrees), { seed: 1, numRuns: 500 });
});

it('has the powers that CPython has', () =>
  expect([power(1.1, 10), power(2, 0.5), power(10, -5), power(27, 1 / 3), power(-2, 3), power(0, 0)]).toEqual([
    2.5937424601000023, 1.4142135623730951, 1e-5, 3, -8, 1,
  ]));

it('agrees with the platform on any other power', () => {
  const agrees = (base, exponent) => void expect(power(base, exponent) / base ** exponent).toBeCloseTo(1, 14);
  fc.assert(fc.property(between(0.001, 50), between(-20, 20), agrees), { seed: 1, numRuns: 500 });
});

it('reads a colour by its name or its digits, and nothing else', () =>
  expect(['White', '#F80', '#a1b2c3', 'constructor', '#12', '"/><g'].map(hexOf)).toEqual([
    '#ffffff',
    '#ff8800',
    '#a1b2c3',
    undefined,
    undefined,
    undefined,
  ]));

it('goes round the rainbow in either direction', () =>
  expect([0, 120, 240, 360, -120].map(hueColour)).toEqual(['#e61e1e', '#1ee61e', '#1e1ee6', '#e61e1e', '#1e1ee6']));
