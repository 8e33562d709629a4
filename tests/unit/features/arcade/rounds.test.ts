import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { Round } from '../../../../src/features/arcade/round.ts';
import { digitsOf } from '../../../../src/games/dial/calls.ts';
import { controls } from '../../../../src/games/dial/controls.ts';
import { controls as pipes } from '../../../../src/games/pipes/controls.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';
import { HandPlayback } from '../../../../src/player/playback/hand-playback.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function telephone(level = controls.freePlay[1].level(7)) {
  const puzzle = puzzleOf(level);
  const host = { held: () => [], speed: () => 1, onChange() {}, onReset() {}, onResult() {} };
  const playback = new HandPlayback(puzzle, host);
  playback.showOn({ show() {}, play: () => 100 });
  playback.endsRound = controls.endsRound;
  const world = () => playback.scene.moment.world;
  const rightDigit = () => digitsOf(world().call)[world().dialled.length];
  const slip = () => playback.move([[String((Number(rightDigit()) + 1) % 10)]]);
  const ring = () => [...digitsOf(world().call)].forEach((digit) => playback.move([[digit]]));
  return { puzzle, playback, world, rightDigit, slip, ring };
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
    const { playback, rightDigit, slip, world } = telephone();
    slip();
    await vi.runAllTimersAsync();
    playback.rewind();
    playback.stepBack();
    expect(world().party.lives).toBe(2);
    playback.seek(0);
    expect(playback.standingInputs).toHaveLength(1);
    playback.move([[rightDigit()]]);
    expect(world()).toMatchObject({ dialled: '', party: { lives: 2 } });
  });

  it('undoes a digit of the call in hand, and starts afresh at Reset', async () => {
    const { playback, rightDigit, slip, world } = telephone();
    slip();
    await vi.runAllTimersAsync();
    playback.move([[rightDigit()]]);
    playback.rewind();
    expect(playback.index).toBe(1);
    playback.reset();
    playback.move([[rightDigit()]]);
    expect([world().dialled.length, world().party.lives]).toEqual([1, 3]);
  });
});

it('undoes a wrong digit of a single number, which was never a secret', () => {
  const { playback, slip, world } = telephone({ version: 1, id: 'one', game: 'dial', byHand: true, boards: ['417'] });
  slip();
  playback.rewind();
  expect(world().wrong).toBeNull();
});

describe('free play', () => {
  it('keeps a record before game over, once, with a recording that earns it', async () => {
    const { playback, puzzle, ring } = telephone();
    const kept = [];
    const round = new Round(puzzle, { best: () => 60, record: (attempt) => kept.push(attempt) });
    for (let calls = 0; calls < 2; calls++) {
      ring();
      await vi.runAllTimersAsync();
      round.keepIfBest(playback);
    }
    playback.seek(0);
    round.keepIfBest(playback);
    expect(kept.map(({ shown, answer }) => [shown.score, runPuzzle(puzzle, answer).score])).toEqual([[180, 180]]);
  });

  it('gives the score at game over', () => {
    const { game, level } = puzzleOf(pipes.freePlay[0].level(1));
    const world = game.start(level.boards[0], level);
    const over = { ...world, lives: 0, wave: 3, heroes: [{ ...world.heroes[0], score: 1250 }] };
    expect(game.explain(game.conclude(over).reason, over)('en')).toBe('Game over! 1250 points, in wave 3.');
  });
});
