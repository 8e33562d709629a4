import { describe, expect, it } from 'vitest';
import { runPuzzle } from '../../../../src/core/engine/run.ts';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { checkLevel } from '../../../../src/core/solver/check/check-level.ts';
import { pitch } from '../../../../src/data/practice/pitch.ts';
import { practiceLevel } from '../../../../src/data/practice/prove.ts';
import { GAMES, puzzleOf } from '../../../../src/games/registry/all.ts';
import { generatorOf } from '../../../../src/games/registry/generators.ts';

const game = GAMES.find(({ id }) => id === 'turtle');
const make = (idea, difficulty, seed) => practiceLevel(game, { idea, difficulty, seed }, 'en');
const orders = generatorOf('turtle').ideas.flatMap((idea) => [1, 2, 3, 4, 5].map((difficulty) => [idea, difficulty]));

it.each(orders)(
  'makes a level on %s at difficulty %i that wins at par and needs its idea',
  (idea, difficulty) => {
    const puzzle = puzzleOf(make(idea, difficulty, 7 * difficulty));
    expect(runPuzzle(puzzle, puzzle.level.solution)).toMatchObject({ outcome: 'win', blocks: puzzle.level.par });
    expect(checkLevel(puzzle, new Budget({ steps: 1_000_000 })).map(({ code }) => code)).toEqual(['can-be-won']);
  },
  60_000,
);

it('makes the same level from the same seed, and others from others', () => {
  expect(make('sequences', 3, 1)).toEqual(make('sequences', 3, 1));
  expect(new Set([1, 2, 3, 4].map((seed) => String(make('sequences', 3, seed).boards))).size).toBe(4);
});

it('knows the idea that each built-in course names', () => {
  const courses = Object.values(import.meta.glob('/curricula/courses/*.json', { eager: true, import: 'default' }));
  const named = courses.flatMap(({ practice }) => practice ?? []);
  expect(named.length).toBeGreaterThan(6);
  for (const { game, idea } of named) expect(generatorOf(game).ideas).toContain(idea);
});

describe('the pitch', () => {
  const tries = (level, outcomes, hints = 0) =>
    outcomes.split(' ').map((outcome) => ({ level, hints, shown: { outcome } }));
  it('starts at the bottom', () => expect(pitch([], [])).toBe(1));
  it('starts higher after an easy course', () =>
    expect(
      pitch(
        [],
        ['a', 'b', 'c'].flatMap((id) => tries(id, 'win')),
      ),
    ).toBe(3));
  it('goes up after an easy win', () => expect(pitch(tries('loops-3-9', 'win'), [])).toBe(4));
  it('stays after a fair fight', () => expect(pitch(tries('loops-3-9', 'miss crash win'), [])).toBe(3));
  it('goes down after many hints', () => expect(pitch(tries('loops-3-9', 'win', 3), [])).toBe(2));
  it('goes down after giving up', () =>
    expect(pitch([...tries('loops-2-1', 'win'), ...tries('loops-3-9', 'miss')], [])).toBe(2));
  it('keeps within its range', () =>
    expect([pitch(tries('loops-5-9', 'win'), []), pitch(tries('loops-1-9', 'miss'), [])]).toEqual([5, 1]));
});
