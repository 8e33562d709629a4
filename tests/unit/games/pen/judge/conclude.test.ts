import { describe, expect, it } from 'vitest';
import { game } from '../../../../../src/games/pen/game.ts';
// prettier-ignore
import { back, circle, colour, dot, fill, forward, jump, jumpTo, left, polygon, repeat, resultOf, right, stamp, traceOf, width, write } from '../draw.ts';

const triangle = { picture: [polygon(3)] };
const square = { picture: [polygon(4)] };
const flag = { picture: [forward(100), left(90), forward(60), left(90), forward(40)] };

describe('the mark', () => {
  it.each([
    ['the other way round', triangle, [left(60), polygon(3, 100, -120)], 'drawn'],
    ['twice, in another pen', triangle, [colour('pink'), width(20), polygon(6, 100, 120)], 'drawn'],
    ['with decorations of its own', triangle, [polygon(3), fill('red'), stamp('sun'), write('me')], 'drawn'],
    ['on a free sheet', {}, [], 'free-drawing'],
    ['with nothing', triangle, [], 'nothing-drawn'],
    ['with a side left out', triangle, [polygon(2, 100, 120)], 'lines-missing'],
    ['with a tail', triangle, [polygon(3), back(4)], 'lines-extra'],
    ['too small', triangle, [polygon(3, 95)], 'lines-differ'],
    ['in the colours asked for', { lines: [[0, 0, 9, 0, 'red']], colours: true }, [colour('red'), forward(9)], 'drawn'],
    ['in another colour', { lines: [[0, 0, 9, 0, 'red']], colours: true }, [forward(9)], 'wrong-colour'],
    [
      'with the stamps asked for',
      { picture: [stamp('sun'), jump(9), dot(5)] },
      [jump(9), dot(7), jump(-9), stamp('sun')],
      'drawn',
    ],
    ['with another stamp', { picture: [stamp('sun')] }, [stamp('moon')], 'decorations-differ'],
    ['with other words', { picture: [write('A')] }, [write('B')], 'decorations-differ'],
    ['without its fill', { picture: [polygon(3), fill('red')] }, [polygon(3)], 'decorations-differ'],
  ])('of a drawing %s', (_, board, program, reason) => expect(resultOf(program, board).reason).toBe(reason));
});

describe('the words for a miss', () => {
  it.each([
    [triangle, [polygon(3, 95)], 'Each side is 5 too short'],
    [square, [polygon(4, 112.5)], 'Each side is 12.5 too long'],
    [triangle, [polygon(3, 100, 60)], '60° is the angle inside the corner'],
    [triangle, [polygon(3, 100, 100)], 'Each turn is 20° too small'],
    [triangle, [left(60), polygon(3, 100, -130)], 'Each turn is 10° too big'],
    [{ picture: [polygon(7)] }, [polygon(7, 100, 51)], 'Each turn is 0.43° too small'],
    [triangle, [polygon(3, 100, -120)], 'mirror image'],
    [flag, [left(30), ...flag.picture], 'turned 30° too far left'],
    [square, [jumpTo(20, -10), polygon(4)], '20 too far right and 10 too low'],
    [{ picture: [circle(50)] }, [circle(40)], 'too small'],
    [flag, [forward(100), left(90), forward(50), left(90), forward(40)], 'Side 2 is 10 too short'],
    [flag, [forward(100), left(90), forward(60), left(90), forward(30)], 'Side 3 is 10 too short'],
    [flag, [forward(130)], 'Side 1 is 30 too long'],
    [flag, [forward(100), left(90), forward(60), left(45), forward(40)], 'Turn 2 is 45° too small'],
    [flag, [forward(100), left(90), forward(60), right(90), forward(40)], 'Turn 2 goes the wrong way'],
    [square, [polygon(3, 100, 90)], 'One side is missing'],
    [square, [forward(100)], '3 sides are missing'],
    [square, [polygon(4), back(30)], 'one line too many'],
    [square, ['penUp', polygon(4)], 'The pen was up'],
    [{ picture: [repeat(2, forward(20), jump(20))] }, [forward(60)], 'where the picture has a gap'],
    [square, [], 'Nothing is drawn'],
    [{ picture: [circle(50), circle(-50)] }, [circle(50)], 'still to draw'],
    [{ picture: [forward(50), colour('red'), forward(50)], colours: true }, [forward(100)], 'should be red, not blue'],
    [
      { picture: [forward(50), stamp('sun')] },
      [stamp('sun'), forward(50)],
      'a stamp that is different, or in another place',
    ],
    [{ picture: [forward(50), stamp('sun')] }, [forward(50)], 'has a stamp that you have not made'],
    [{ picture: ['north', 'northEast'] }, ['north', 'east'], 'The dashed lines are missing'],
    [{ lines: [] }, [forward(50)], 'gap'],
    [square, [left(20), circle(30)], 'The dashed lines are missing'],
  ])('%# say what is off', (board, program, words) => {
    const { ending, world } = traceOf(program, board).last;
    const phrase = game.explain(ending.reason, world);
    expect(phrase('en')).toContain(words);
    expect(phrase('ja')).toMatch(/^[^{}a-z]+$/);
  });
});

it('reads the picture out before anything is drawn', () =>
  expect(game.describe(traceOf([], flag).at(0).world, [])('en')).toBe(
    'The turtle is at x 0, y 0, facing 0°. The picture has 3 straight lines. ' +
      'A line of 100. Left 90°. A line of 60. Left 90°. A line of 40.',
  ));
