import { offerOf, type Puzzle } from '../engine/level.ts';
import { startingWorlds, wins } from '../engine/run.ts';
import { refuse } from '../input/input-error.ts';
import type { Budget } from './budget.ts';
import { solverOf, type ActionPath, type Solution } from './contract.ts';
import { texts } from './texts.ts';

export const actionsOnOffer = (puzzle: Puzzle): string[] =>
  Object.keys(puzzle.game.actions).filter((action) => offerOf(puzzle).blocks.includes(action));

export const withoutLimit = ({ game, level }: Puzzle): Puzzle => ({ game, level: { ...level, maxBlocks: undefined } });

/** The shortest route from any world of the puzzle's game, by the actions on offer. It has not been run. */
export function routeFrom(puzzle: Puzzle, world: unknown, budget: Budget): Solution<ActionPath> {
  const search = (): Solution<ActionPath> | undefined =>
    solverOf(puzzle.game)?.fewestActions(world, actionsOnOffer(puzzle), budget);
  return budget.attempt(search) ?? { status: 'unknown' };
}

/** The shortest route across a level's one board, whatever its limit on blocks. */
export function fewestActions(puzzle: Puzzle, budget: Budget): Solution<ActionPath> {
  const { boards } = puzzle.level;
  if (boards.length > 1) refuse(texts('oneBoardOnly', { count: boards.length }), '"boards"');
  const solution = routeFrom(puzzle, startingWorlds(puzzle)[0], budget);
  return !solution.program || wins(withoutLimit(puzzle), solution.program) ? solution : { status: 'unknown' };
}
