import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Round } from '../../../src/elements/arcade/round.ts';
import { runPuzzle } from '../../../src/engine/run.ts';
import { puzzleOf } from '../../../src/games/all.ts';
import { digitsOf } from '../../../src/games/dial/calls.ts';
import { controls } from '../../../src/games/dial/controls.ts';
import { controls as pipes } from '../../../src/games/pipes/controls.ts';
import { HandPlayer } from '../../../src/play/hand-player.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function telephone(level = controls.freePlay[1].level(7)) {
  const puzzle = puzzleOf(level);
  const host = { held: () => [], speed: () => 1, onChange() {}, onReset() {}, onResult() {} };
  const player = new HandPlayer(puzzle, { show() {}, play: () => 100 }, host);
  player.endsRound = controls.endsRound;
  const world = () => player.scene.moment.world;
  const rightDigit = () => digitsOf(world().call)[world().dialled.length];
  const slip = () => player.move([[String((Number(rightDigit()) + 1) % 10)]]);
  const ring = () => [...digitsOf(world().call)].forEach((digit) => player.move([[digit]]));
  return { puzzle, player, world, rightDigit, slip, ring };
}

describe('call after call', () => {
  it('takes one heart for a slip, however many digits follow while the call is on the card', async () => {
    const { slip, world } = telephone();
    for (let digits = 0; digits < 4; digits++) slip();
    await vi.runAllTimersAsync();
    expect(world().party.lives).toBe(2);
    slip();
    expect(world().party.lives).toBe(1);
  });

  it('takes no heart for a digit too many while the friend answers', () => {
    const { ring, slip, world } = telephone();
    ring();
    slip();
    expect(world().party).toMatchObject({ made: 1, lives: 3 });
  });

  it('gives no heart back for Backspace, Step back, or dialling from earlier in the timeline', async () => {
    const { player, rightDigit, slip, world } = telephone();
    slip();
    await vi.runAllTimersAsync();
    player.rewind();
    player.stepBack();
    expect(world().party.lives).toBe(2);
    player.seek(0);
    expect(player.standingInputs).toHaveLength(1);
    player.move([[rightDigit()]]);
    expect(world()).toMatchObject({ dialled: '', party: { lives: 2 } });
  });

  it('undoes a digit of the call in hand, and starts afresh at Reset', async () => {
    const { player, rightDigit, slip, world } = telephone();
    slip();
    await vi.runAllTimersAsync();
    player.move([[rightDigit()]]);
    player.rewind();
    expect(player.index).toBe(1);
    player.reset();
    player.move([[rightDigit()]]);
    expect([world().dialled.length, world().party.lives]).toEqual([1, 3]);
  });
});

it('undoes a wrong digit of a single number, which was never a secret', () => {
  const { player, slip, world } = telephone({ version: 1, id: 'one', game: 'dial', byHand: true, boards: ['417'] });
  slip();
  player.rewind();
  expect(world().wrong).toBeNull();
});

describe('free play', () => {
  it('keeps a record before game over, once, with a recording that earns it', async () => {
    const { player, puzzle, ring } = telephone();
    const kept = [];
    const round = new Round(puzzle, { best: () => 60, record: (attempt) => kept.push(attempt) });
    for (let calls = 0; calls < 2; calls++) {
      ring();
      await vi.runAllTimersAsync();
      round.keepIfBest(player);
    }
    player.seek(0);
    round.keepIfBest(player);
    expect(kept.map(({ shown, answer }) => [shown.score, runPuzzle(puzzle, answer).score])).toEqual([[180, 180]]);
  });

  it('gives the score at game over', () => {
    const { game, level } = puzzleOf(pipes.freePlay[0].level(1));
    const world = game.start(level.boards[0], level);
    const over = { ...world, lives: 0, wave: 3, heroes: [{ ...world.heroes[0], score: 1250 }] };
    expect(game.explain(game.conclude(over).reason, over)('en')).toBe('Game over! 1250 points, in wave 3.');
  });
});
