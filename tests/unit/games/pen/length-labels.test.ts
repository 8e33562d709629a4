import { expect, it } from 'vitest';
import { picture } from '../../../../src/games/pen/picture.ts';
import { forward, goTo, left, repeat, worldAfter } from './draw.ts';

const labelsOn = (program, use) =>
  [...picture(worldAfter([], { picture: program }), use).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

const rectangle = repeat(2, forward(120), left(90), forward(50), left(90));

it('writes each whole length once on a worksheet, and none in a thumbnail', () => {
  expect(labelsOn([rectangle, goTo(120, 45)], 'worksheet')).toEqual(['120', '50']);
  expect(labelsOn([rectangle])).toEqual([]);
});

it('leaves out a length that would be written over others', () => {
  const nested = [100, 101, 102, 103].map((side) => repeat(1, forward(side), left(180), forward(side), left(181)));
  expect(labelsOn(nested, 'worksheet').length).toBeLessThanOrEqual(2);
});
