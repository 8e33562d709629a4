import { expect, it } from 'vitest';
import { sharedStarsAt } from '../../../../src/features/classroom/shared-stars.ts';

const HERE = { course: 'week-1', level: 'lane' };
const desk = (wins = []) => ({ shared: { puzzles: [{ ...HERE, puzzle: 'lane' }], wins } });
const won = (course, puzzle, stars) => ({ course, level: 'lane', puzzle, shown: { stars } });
const after = (...attempts) => ({ attemptsOn: (hash) => attempts.filter(({ puzzle }) => puzzle === hash) });

it('gives a level the best stars that its puzzle has won in other courses', () => {
  expect(sharedStarsAt(HERE, desk(), after(won('first', 'lane', 1), won('week-2', 'lane', 2)))).toBe(2);
});

it('gives none for another puzzle with the same id, nor for a level that is in no course', () => {
  expect(sharedStarsAt(HERE, desk(), after(won('first', 'longer', 3), won('', 'lane', 3)))).toBe(0);
});

it('keeps the stars that were won before the level was edited, at that level alone', () => {
  const edited = desk([{ ...HERE, stars: 3 }]);
  expect([HERE, { ...HERE, level: 'next' }].map((place) => sharedStarsAt(place, edited, after()))).toEqual([3, 0]);
});

it('takes a desk that the first release stored', () => {
  expect(sharedStarsAt(HERE, {}, after(won('first', 'lane', 3)))).toBe(0);
});
