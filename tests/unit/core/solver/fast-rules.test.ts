import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runPuzzle, startingWorlds } from '../../../../src/core/engine/run.ts';
import { treeOf } from '../../../../src/core/language/program.ts';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { LOST, WON } from '../../../../src/core/solver/contract.ts';
import { FastRunner } from '../../../../src/core/solver/fast-runner.ts';
import { fastRulesOf } from '../../../../src/core/solver/model.ts';
import { ACTIONS, anyBoard, anyFinish, anyProgram, CONDITIONS, levelWonBy, puzzleWith } from './levels.ts';

const BLOCKS = [...ACTIONS, 'repeat', 'until', 'while', 'if', 'ifElse'];
const runnerFor = (puzzle) => FastRunner.of(puzzle, new Budget({}));

describe("the turtle's fast rules", () => {
  it('crash, win and answer every condition just as the real rules do', () => {
    const anyWalk = fc.array(fc.constantFrom('forward', ...ACTIONS), { minLength: 60, maxLength: 60 });
    const property = fc.property(anyBoard(6, '.....#bbii~'), anyFinish, anyWalk, (board, finish, walk) => {
      const puzzle = puzzleWith(board, { finish });
      const { game } = puzzle;
      const [rules] = fastRulesOf(puzzle, new Budget({}));
      let [world] = startingWorlds(puzzle);
      let state = rules.start;
      for (const action of walk) {
        const [nextWorld, nextState] = [game.step(world, [action]).world, rules.act(state, action)];
        const ending = game.outcome(nextWorld)?.outcome;
        expect(nextState === LOST ? 'crash' : nextState === WON ? 'win' : undefined).toBe(ending);
        // After an ending, the walk goes on from just before it.
        if (ending) continue;
        expect(rules.distance(nextState)).toBeGreaterThanOrEqual(rules.distance(state) - 1);
        [world, state] = [nextWorld, nextState];
        expect(CONDITIONS.filter((name) => rules.holds(state, name))).toEqual(
          CONDITIONS.filter((name) => game.conditions[name].holds(world)),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('the fast runner', () => {
  it.each([[BLOCKS], [[...BLOCKS, 'define']]])('agrees with a real run on who wins, with %j', (blocks) => {
    const programs = fc.integer({ min: 3, max: 8 }).chain((size) => anyProgram(size, blocks, ['not', 'and', 'or']));
    const verdicts = [];
    const property = fc.property(programs, anyBoard(5, '.........#bi~'), anyFinish, (program, board, finish) => {
      const won = levelWonBy(program, [board], 1, { blocks, finish });
      for (const rows of won ? [board, won.boards[0].join(' ')] : [board]) {
        const puzzle = puzzleWith(rows, { blocks, finish });
        verdicts.push(runnerFor(puzzle).wins(treeOf(program)));
        expect(verdicts.at(-1)).toBe(runPuzzle(puzzle, program).outcome === 'win');
      }
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(40);
  });

  it('gets through loops of the largest counts by leaving out whole laps', () => {
    const spin = { repeat: 999_999, do: [{ repeat: 999_999, do: ['right'] }] };
    const runner = FastRunner.of(puzzleWith('^*'), new Budget({ steps: 5000 }));
    expect(runner.wins(treeOf([spin, 'forward']))).toBe(true);
    expect(runner.wins(treeOf([spin, spin, 'forward']))).toBe(false);
  });

  it('passes no verdict on a program with variables', () => {
    expect(runnerFor(puzzleWith('>*')).wins(treeOf([{ set: 'n', to: 1 }, 'forward']))).toBeUndefined();
  });
});
