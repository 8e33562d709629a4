import { offerOf, type Puzzle } from '../engine/level.ts';
import { startingWorlds, wins } from '../engine/run.ts';
import { refuse } from '../input/input-error.ts';
import type { Tree } from '../language/tree.ts';
import { writeProgram } from '../language/write-program.ts';
import type { Budget } from './budget.ts';
import { guideOf, solverOf, type ActionPath, type Guide, type Solution } from './contract.ts';
import { winningRoutes } from './guided-routes.ts';
import { texts } from './texts.ts';

export const actionsOnOffer = (puzzle: Puzzle): string[] =>
  Object.keys(puzzle.game.actions).filter((action) => offerOf(puzzle).blocks.includes(action));

export const withoutLimit = ({ game, level }: Puzzle): Puzzle => ({ game, level: { ...level, maxBlocks: undefined } });

/** The shortest route from any world of the puzzle's game, by the actions on offer. It has not been run. */
export function routeFrom(puzzle: Puzzle, world: unknown, budget: Budget): Solution<ActionPath> {
  const search = (): Solution<ActionPath> | undefined =>
    solverOf(puzzle.game)?.fewestActions?.(world, actionsOnOffer(puzzle), budget);
  return budget.attempt(search) ?? { status: 'unknown' };
}

/** The shortest route across a level's one board, whatever its limit on blocks. */
export function fewestActions(puzzle: Puzzle, budget: Budget): Solution {
  const { boards } = puzzle.level;
  if (boards.length > 1) refuse(texts('oneBoardOnly', { count: boards.length }), '"boards"');
  const guide = guideOf(puzzle.game);
  if (guide) return shortestGuided(puzzle, guide, budget);
  const solution = routeFrom(puzzle, startingWorlds(puzzle)[0], budget);
  return !solution.program || wins(withoutLimit(puzzle), solution.program) ? solution : { status: 'unknown' };
}

function shortestGuided(puzzle: Puzzle, guide: Guide, budget: Budget): Solution {
  let best: Tree | undefined;
  budget.attempt(() => {
    for (const route of winningRoutes(puzzle, guide, actionsOnOffer(puzzle), budget)) {
      if (route.length < (best?.length ?? Infinity)) best = route;
    }
  });
  return best ? { status: best.length ? 'found' : 'optimal', program: writeProgram(best) } : { status: 'unknown' };
}
