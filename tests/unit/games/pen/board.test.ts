import { expect, it } from 'vitest';
import { run } from '../../../../src/engine.ts';
import { background, forward, polygon, puzzleWith, repeat, resultOf, stamp, worldAfter } from './draw.ts';

it('takes its picture from a program that begins at the start', () => {
  const board = { start: { x: 5, heading: 90 }, picture: [forward(10)] };
  expect(worldAfter([], board).sheet.goal).toMatchObject([{ x1: 5, y1: 0, x2: 5, y2: 10 }]);
  expect(resultOf([forward(10)], board).outcome).toBe('win');
});

it("draws a random picture with the level's seed", () => {
  const picture = [repeat(5, forward({ op: 'random', of: [1, 100] }))];
  expect(
    run({ version: 1, id: 'a', game: 'pen', blocks: 'all', seed: 9, boards: [{ picture }] }, picture).outcome,
  ).toBe('win');
});

it('never judges scenery', () =>
  expect(resultOf([forward(10)], { scenery: [polygon(5), stamp('sun')], lines: [[0, 0, 10, 0]] }).outcome).toBe('win'));

it('begins on the paper that its picture is drawn on', () =>
  expect(worldAfter([], { picture: [background('#000'), forward(10)] }).background).toBe('#000000'));

it.each([
  [['>*'], 'board 1: […] does not fit here'],
  [{ line: [] }, '"line" is not a field here. Use one of lines, picture,'],
  [
    {
      lines: [
        [0, 0, 1, 1],
        [0, 0, 1],
      ],
    },
    'board 1: "lines": line 2: a line is [x1, y1, x2, y2]',
  ],
  [{ lines: [[0, 0, '1', 1]] }, 'line 1: "1" is not a number from'],
  [{ lines: [[0, 0, NaN, 1]] }, 'line 1: NaN is not a number from'],
  [{ lines: [[0, 0, 1e300, 1]] }, 'line 1: 1e+300 is not a number from'],
  [{ lines: [[0, 0, 1, 1, '"><script>']] }, 'is not a colour'],
  [{ background: 'constructor' }, '"background": "constructor" is not a colour'],
  [{ lines: [], picture: [] }, 'not both'],
  [{ picture: ['penUp'] }, '"picture": this program draws nothing'],
  [{ picture: ['fly'] }, '"picture"'],
  [{ scenery: ['penUp', repeat(2, forward(900_000))] }, '"scenery", block 3: The turtle cannot go that far'],
  [{ start: [0, 0] }, '"start": […] does not fit here'],
  [{ start: { angle: 3 } }, '"start": "angle" is not a field here'],
  [{ grid: 0 }, '"grid"'],
])('refuses %j, and says where', (board, words) => expect(() => puzzleWith(board)).toThrow(words));
