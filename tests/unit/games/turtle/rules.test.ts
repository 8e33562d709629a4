import { describe, expect, it } from 'vitest';
import { readLevels, run } from '../../../../src/engine.ts';
import { garden } from '../../levels.ts';

/** The first row after one action, and how it went. A second row holds the gem if the first has none. */
function after(row, action) {
  const board = row.includes('*') ? row : `${row} ${'*'.padEnd(row.length, '#')}`;
  const { reason, boards } = run(garden(board), [action]);
  return boards[0].outcome === 'crash' ? `${boards[0].rows[0]} ${reason}` : boards[0].rows[0];
}

describe('forward', () => {
  it('walks onto ground', () => expect(after('>.', 'forward')).toBe('.>'));
  it('stays put at the edge', () => expect(after('.>', 'forward')).toBe('.>'));
  it('crashes into a wall', () => expect(after('>#', 'forward')).toBe('># hit-wall'));
  it('crashes into ice', () => expect(after('>i', 'forward')).toBe('>i hit-ice'));
  it('falls in a puddle', () => expect(after('>~', 'forward')).toBe('>~ hit-puddle'));
  it('pushes a box onto bare ground', () => expect(after('>b.', 'forward')).toBe('.>b'));
  it.each(['>b*', '>bb', '>b#', '>b~', '>bi', '>b'])('cannot push the box in %s', (row) =>
    expect(after(row, 'forward')).toBe(row),
  );
});

describe('jump', () => {
  it('clears a puddle', () => expect(after('>~.', 'jump')).toBe('.~>'));
  it('clears ground', () => expect(after('>..', 'jump')).toBe('..>'));
  it.each(['>b.', '>i.', '>#.', '>*.', '>'])('does not leave the ground in %s', (row) =>
    expect(after(row, 'jump')).toBe(row),
  );
  it.each(Object.entries({ '>.b': 'box', '>.i': 'ice', '>.#': 'wall', '>~~': 'puddle', '>.': 'edge' }))(
    'lands badly in %s',
    (row, into) => expect(after(row, 'jump')).toBe(`${row} hit-${into}`),
  );
});

describe('laser and turns', () => {
  it('melts only the ice just ahead', () => expect(after('>ii', 'laser')).toBe('>.i'));
  it('does nothing to a box', () => expect(after('>b', 'laser')).toBe('>b'));
  it('turns on the spot', () => expect([after('>.', 'left'), after('>.', 'right')]).toEqual(['^.', 'v.']));
});

describe('the gem', () => {
  const twoSteps = ['forward', 'forward'];
  it('is missed by walking over it', () => expect(run(garden('>*.'), twoSteps).reason).toBe('passed-gem'));
  it('wins at a touch where the level says so', () =>
    expect(run(garden('>*#', { finish: 'touch' }), twoSteps).boards).toEqual([
      { outcome: 'win', actions: 1, rows: ['.>#'] },
    ]));
});

describe('a Robot Turtles save', () => {
  const read = (save) => readLevels(JSON.stringify(save))[0];

  it('opens with its cards as the starter', () => {
    const level = read({ block_map: [[5, 1, 2, 3, 4, 6]], player_angle: '270', card_list: [0, 1, 2, 3, 4] });
    expect(level.boards).toEqual([['<bi~#*']]);
    expect(level.starter).toEqual(['left', 'forward', 'right', 'jump', 'laser']);
  });

  it('keeps the last of several turtles and gems', () =>
    expect(
      read({
        block_map: [
          [5, 6, 5],
          [6, 0, 0],
        ],
        player_angle: 0,
      }).boards,
    ).toEqual([['..^', '*..']]));

  it('names a tile that the game does not have', () =>
    expect(() => read({ block_map: [[5, 9, 6]] })).toThrow(/block_map\[1\]\[2\].*9/));
});
