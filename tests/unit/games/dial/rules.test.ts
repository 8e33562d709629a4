import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../src/core/engine/random.ts';
import { run } from '../../../../src/engine.ts';
import { cardPieces } from '../../../../src/games/dial/art/card-layout.ts';
import { DIAL, holeOf, turnFor } from '../../../../src/games/dial/art/geometry.ts';
import { dialPieces } from '../../../../src/games/dial/art/phone-layout.ts';
import { CHALLENGES, digitsOf, drawCall } from '../../../../src/games/dial/calls.ts';
import { game } from '../../../../src/games/dial/game.ts';
import { DIGITS } from '../../../../src/games/dial/rules.ts';
import { dials, grab, pullTo, turnOf } from '../../../../src/games/dial/view/pull.ts';

const level = (board, more = {}) => ({ version: 1, id: 'a', game: 'dial', boards: [board], ...more });
const dial = (...digits) => digits.map((digit) => ({ action: 'dial', with: [digit] }));
const byHand = (board) => game.start(game.readBoard(board), { byHand: true });
const after = (world, digits) => [...digits].reduce((now, digit) => game.step(now, [digit]).world, world);
const rightCall = (world) => after(world, digitsOf(world.call));
const wrongCall = (world) => after(world, digitsOf(world.call)[0] === '1' ? '2' : '1');
const times = (count, change, world) => (count ? times(count - 1, change, change(world)) : world);

describe('a program', () => {
  it.each([
    ['answered', dial(4, 0, 7)],
    ['answered', [{ action: 'dialNumber', with: [407] }]],
    ['wrong-digit', dial(4, 1)],
    ['extra-digit', dial(4, 0, 7, 7)],
    ['unfinished', dial(4, 0)],
    ['out-of-range', dial(40)],
  ])('can end with %s', (reason, program) => expect(run(level('407'), program).reason).toBe(reason));

  it('stops at the last right digit where the level says so', () =>
    expect(run(level('40', { finish: 'touch' }), dial(4, 0, 7)).outcome).toBe('win'));

  it('reads the note, so that it wins on boards that no fixed list can', () => {
    const boards = [1, 2].map((star) => ({ number: star, star }));
    const twoBoards = level(null, { boards, blocks: ['dial', 'star'] });
    expect([dial('star'), dial(1)].map((program) => run(twoBoards, program).outcome)).toEqual(['win', 'crash']);
  });

  it('is told which digit was wrong, and which was right', () =>
    expect(game.explain('wrong-digit', after(byHand('407'), '41'))('en')).toMatch(
      /That was 1, but the next digit is 0/,
    ));
});

describe('a board', () => {
  it.each(['03 12', '03-12', '(03) 12', '０３ー１２', ' 03, 12 '])('reads %j as people write it', (number) =>
    expect(game.readBoard({ number })).toEqual({ number: '03 12' }),
  );

  it.each([
    [{ number: '12#4' }, /board 1: "number", character 3: "#" is not on the dial/],
    [{ number: ' - ' }, /"number": The number has no digits/],
    [{ number: '1'.repeat(17) }, /17 digits/],
    [{ number: '1', friend: 'yak' }, /"friend": "yak"/],
    [{ number: '1', challenges: ['sum'] }, /not both/],
  ])('is refused with the place: %j', (board, message) => expect(() => run(level(board), [])).toThrow(message));
});

describe('call after call', () => {
  const start = byHand({ challenges: CHALLENGES, seed: 3 });

  it('always has an answer that can be dialled, and that the clue leads to', () => {
    const property = fc.property(fc.nat(), fc.nat(80), (seed, made) => {
      const call = drawCall(new Random(seed), CHALLENGES, made, 'cat');
      expect(call.number).toMatch(/^\d+( \d+)*$/);
      expect(call.friend).not.toBe('cat');
      if (call.kind === 'book') expect(call.book.filter(({ number }) => number === call.number)).toHaveLength(1);
      if (call.kind !== 'sum') return;
      const [a, sign, b] = call.clue.split(' ');
      expect(Number(call.number)).toBe({ '+': +a + +b, '−': a - b, '×': a * b }[sign]);
    });
    fc.assert(property, { seed: 25, numRuns: 500 });
  });

  it('scores more for right calls in a row', () => {
    const once = rightCall(start);
    const gain = (world) => rightCall(world).party.score - world.party.score;
    expect(gain(once)).toBe(2 * gain({ ...once, party: { ...once.party, streak: 0 } }));
  });

  it('takes a life for a wrong digit, and gives one back for five right calls', () => {
    const hurt = wrongCall(start);
    expect([0, 4, 5, 10].map((calls) => times(calls, rightCall, hurt).party.lives)).toEqual([2, 2, 3, 3]);
  });

  it('ends with the third life, as a win only if somebody answered', () => {
    expect(game.outcome(times(2, wrongCall, start))).toBeNull();
    expect(game.outcome(times(3, wrongCall, start)).reason).toBe('out-of-lives');
    expect(game.outcome(times(3, wrongCall, rightCall(start)))).toEqual({ outcome: 'win', reason: 'party-over' });
  });

  it('hides a number to remember at its first digit, from the eye and the screen reader alike', () => {
    const shown = byHand({ challenges: ['memory'], seed: 3 });
    const hidden = after(shown, shown.call.number[0]);
    const digitsOn = (world) => cardPieces(world).filter(({ art }) => art?.startsWith('digit-')).length;
    const isSaid = (world) =>
      game
        .describe(
          world,
          [],
        )('en')
        .includes([...shown.call.number].join(' '));
    expect([shown, hidden].map(digitsOn)).toEqual([3, 1]);
    expect([shown, hidden].map(isSaid)).toEqual([true, false]);
  });
});

describe('the wheel', () => {
  const onHole = (digit, turn = 0) => ({ x: DIAL.x + holeOf(digit, turn).x, y: DIAL.y + holeOf(digit, turn).y });
  const dragged = (digit, turns) =>
    turns.reduce((pull, turn) => pullTo(pull, onHole(digit, turn)), grab(onHole(digit)));

  it('turns further for each digit, and brings every hole to the same stop', () => {
    expect(DIGITS.map(turnFor)).toEqual([...new Set(DIGITS.map(turnFor))].sort((a, b) => a - b));
    expect(new Set(DIGITS.map((digit) => JSON.stringify(holeOf(digit, turnFor(digit))))).size).toBe(1);
  });

  it('leaves fixed digits where they are, and carries riding ones round upright', () => {
    const five = (form) => dialPieces(form, { mood: 'calm', turn: 90 }).find(({ art }) => art === 'digit-5');
    expect(five('fixed')).toEqual({ art: 'digit-5', ...holeOf('5') });
    expect(five('riding')).toEqual({ art: 'digit-5', ...holeOf('5', 90) });
  });

  it.each(DIGITS)('dials %s at a tap', (digit) => {
    const pull = dragged(digit, [3]);
    expect([pull.digit, dials(pull)]).toEqual([digit, true]);
  });

  it('dials when it is pulled round to the stop, which it cannot pass', () => {
    const pull = dragged('0', [90, 180, 270, 350]);
    expect([dials(pull), turnOf(pull)]).toEqual([true, turnFor('0')]);
  });

  it('dials nothing when it is let go halfway, brought back or pulled backwards', () =>
    expect([[100], [100, 0], [-60]].map((turns) => dials(dragged('9', turns)))).toEqual([false, false, false]));

  it('cannot be held by its middle', () => expect(grab(DIAL)).toBeNull());
});
