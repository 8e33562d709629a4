import { describe, expect, it } from 'vitest';
import { explain } from '../../../src/core/engine/explain.ts';
import { runPuzzle, tracesOf } from '../../../src/core/engine/run.ts';
import { picture as dial } from '../../../src/games/dial/picture.ts';
import { puzzleOf } from '../../../src/games/registry/all.ts';
import { picture as santa } from '../../../src/games/santa/picture.ts';

const levels = Object.values(
  import.meta.glob('/curricula/levels/{santa,dial}/*.json', { eager: true, import: 'default' }),
);

describe.each(levels)('$id', (document) => {
  const puzzle = puzzleOf(document);
  const { solution, starter = [], par = 0 } = puzzle.level;

  it('is won by its solution at par, and not by what the pupil starts with', () => {
    expect(runPuzzle(puzzle, solution)).toMatchObject({ outcome: 'win', blocks: par });
    expect(runPuzzle(puzzle, starter).outcome).not.toBe('win');
  });

  it('can be drawn, told in both languages and kept as JSON from start to end', () => {
    for (const trace of tracesOf(puzzle, solution)) {
      const { lastIndex, last } = trace.extend();
      for (const { world, events } of [0, 1, 2, 3, 4].map((part) => trace.at(Math.floor((lastIndex * part) / 4)))) {
        const words = [puzzle.game.describe(world, events), explain(puzzle, last.ending.reason, world)];
        expect(words.flatMap((phrase) => [phrase('en'), phrase('ja')]).join()).not.toMatch(/[{}]|undefined/);
        expect({ santa, dial }[document.game](world)).not.toMatch(/NaN|undefined/);
        expect(JSON.parse(JSON.stringify(world))).toStrictEqual(world);
      }
    }
  });
});
