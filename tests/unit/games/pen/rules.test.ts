import { describe, expect, it } from 'vitest';
import { explain } from '../../../../src/core/engine/explain.ts';
import { game } from '../../../../src/games/pen/game.ts';
import { itemsOf } from '../../../../src/games/pen/log.ts';
import { MOST_INK } from '../../../../src/games/pen/world.ts';
// prettier-ignore
import { arc, back, circle, colour, dot, fill, forward, goTo, jump, jumpTo, left, linesOf, marksOf, polygon, puzzleWith, repeat, resultOf, right, setHeading, stamp, traceOf, width, worldAfter, write } from './draw.ts';

describe('moving', () => {
  it('starts at 0, 0 facing east, with y upwards', () =>
    expect(linesOf(forward(100), left(90), forward(50), right(90), back(20))).toEqual([
      [0, 0, 100, 0],
      [100, 0, 100, 50],
      [100, 50, 80, 50],
    ]));

  it('closes a square exactly', () => expect(worldAfter([polygon(4)])).toMatchObject({ x: 0, y: 0, heading: 0 }));

  it('draws nothing with the pen up, in a jump, or over no distance', () =>
    expect(linesOf('penUp', forward(10), 'penDown', jump(10), forward(0), jumpTo(0, 5), goTo(3, 9))).toEqual([
      [0, 5, 3, 9],
    ]));

  it('faces a heading, and goes home to the start of the board', () => {
    const start = { x: 10, y: 20, heading: 90 };
    expect(worldAfter([setHeading(-90), forward(5)], { start })).toMatchObject({ x: 10, y: 15, heading: 270 });
    expect(worldAfter([right(30), forward(5), 'home'], { start })).toMatchObject({ ...start, marks: { length: 1 } });
  });

  it('takes compass steps from one point of the grid to the next', () =>
    expect(resultOf(['northEast', 'west', 'south'], { grid: 20 }).boards[0].lines).toEqual([
      [0, 0, 20, 20],
      [20, 20, 0, 20],
      [0, 20, 0, 0],
    ]));

  it('knows where it is, without the rounding of its sines', () => {
    const world = worldAfter([polygon(7), left(60), forward(100)]);
    expect([game.sensors.x.read(world), game.sensors.heading.read(world)]).toEqual([50, 60]);
  });

  it('walks until the edge of the sheet', () => expect(worldAfter([{ until: 'atEdge', do: [back(30)] }]).x).toBe(-210));
});

describe('circles', () => {
  // The figures are those of CPython 3.11's turtle.
  it('have as many chords as in Python', () =>
    expect([circle(10), circle(100), circle(-500), arc(50, 90), arc(50, -200)].map((c) => linesOf(c).length)).toEqual([
      13, 28, 60, 5, 11,
    ]));

  it.each([
    [50, 90, { x: 50, y: 50, heading: 90 }],
    [-50, 90, { x: 50, y: -50, heading: 270 }],
    [50, -90, { x: -50, y: 50, heading: 270 }],
    [-50, -90, { x: -50, y: -50, heading: 90 }],
    [0, 90, { x: 0, y: 0, heading: 90 }],
  ])('of radius %d through %d degrees end in the same place, pen up or down', (radius, angle, { x, y, heading }) => {
    for (const pen of ['penUp', 'penDown']) {
      expect(worldAfter([pen, arc(radius, angle)])).toMatchObject({
        x: expect.closeTo(x),
        y: expect.closeTo(y),
        heading,
      });
    }
  });
});

describe('decorating', () => {
  it('gives each mark the pen that it was made with', () =>
    expect(marksOf(colour('#f00'), width(9), forward(10), dot(5), write('hi'), stamp('fish'))).toMatchObject([
      { kind: 'stroke', colour: '#ff0000', width: 9 },
      { kind: 'dot', x: 10, size: 5, colour: '#ff0000' },
      { kind: 'writing', text: 'hi' },
      { kind: 'stamp', name: 'fish' },
    ]));

  it('goes round the rainbow in twelve colours', () => {
    const colours = marksOf(repeat(13, 'nextColour', forward(1))).map((mark) => mark.colour);
    expect([new Set(colours).size, colours[12]]).toEqual([12, colours[0]]);
  });

  it('fills the shape that has just closed, and not the line that led to it', () => {
    const filled = marksOf(forward(50), polygon(4, 10), fill('red')).at(-1);
    expect(filled.corners.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('50,0 60,0 60,10 50,10 50,0');
    expect(filled.under).toBe(4);
  });

  it('fills all since the shape was begun, with the pen up too', () =>
    expect(marksOf('penUp', 'beginFill', polygon(3), fill('red'))).toMatchObject([
      { corners: { length: 4 }, under: 0 },
    ]));

  it('keeps only the start of very long writing', () =>
    expect(marksOf(write('🐢'.repeat(300)))[0].text).toBe('🐢'.repeat(200)));
});

describe('a run that goes too far', () => {
  it('stops at the block that runs out of ink, with the drawing kept', () => {
    const { ending, block, world } = traceOf([left(1), repeat(1_000_000, circle(500))]).last;
    expect([ending, block, world.marks.length]).toEqual([
      { outcome: 'endless', reason: 'too-many-strokes' },
      2,
      MOST_INK,
    ]);
    expect(explain(puzzleWith(), ending.reason, world)('en')).toContain('200,000 lines');
  });

  it('stops at the move that would leave the paper far behind', () => {
    const { ending, block, world } = traceOf([forward(5), repeat(9, forward(600_000))]).last;
    expect([ending.reason, block, world.x, world.marks.length]).toEqual(['too-far', 2, 600_005, 2]);
  });

  it('stops at a number that is too large', () =>
    expect(resultOf([forward(5), forward(999_999_999)])).toMatchObject({
      outcome: 'crash',
      reason: 'out-of-range',
      boards: [{ lines: [[0, 0, 5, 0]] }],
    }));

  it('is quick over an arc of countless rounds that draws nothing', () =>
    expect(resultOf(['penUp', repeat(100, arc(100, 999_999_999)), 'penDown', arc(0, 999_999_999)]).outcome).toBe(
      'win',
    ));
});

describe('moments', () => {
  it('each hold the drawing as it was then, however they are reached', () => {
    const trace = traceOf([repeat(200, 'nextColour', forward(10), left(7))]);
    const all = itemsOf(trace.last.world.marks);
    for (const index of [400, 3, 799, 130, 0]) {
      const { marks } = trace.at(index).world;
      expect(itemsOf(marks)).toEqual(all.slice(0, marks.length));
      expect(marks.items).toBe(trace.last.world.marks.items);
    }
  });

  it('keep their own drawings when two runs part ways', () => {
    const fork = game.step(worldAfter([]), ['east']).world;
    const [up, down] = [game.step(fork, ['north']).world, game.step(fork, ['south']).world];
    expect([fork, up, down].map(({ marks }) => itemsOf(marks).map(({ y2 }) => y2))).toEqual([[0], [0, 50], [0, -50]]);
  });
});
