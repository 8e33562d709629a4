// Winners for a game with a guide. None is proved least: its actions take numbers, so they cannot all be tried.
import type { Puzzle } from '../engine/level.ts';
import { runTree, startingWorlds } from '../engine/run.ts';
import { treeOf } from '../language/program.ts';
import type { Tree } from '../language/tree.ts';
import { STEPS_A_STATE, type Budget } from './budget.ts';
import type { Guide } from './contract.ts';

/** The guide's routes across the first board that do win on every board, whatever the limit on blocks. */
export function* winningRoutes(
  puzzle: Puzzle,
  guide: Guide,
  actions: readonly string[],
  budget: Budget,
): Generator<Tree> {
  const seen = new Set<string>();
  for (const route of guide.routesFrom(startingWorlds(puzzle)[0], actions, budget)) {
    budget.spend(STEPS_A_STATE * (1 + route.length));
    const key = JSON.stringify(route);
    if (seen.has(key)) continue;
    seen.add(key);
    if ([...runTree(puzzle, route)].every(({ last }) => last.ending?.outcome === 'win')) yield route;
  }
}

/** The programs that the boards' goals were made with. They may use blocks that are not on offer. */
export const boardPrograms = ({ level }: Puzzle, guide: Guide): Tree[] =>
  level.boards.flatMap((board) => {
    const program = guide.programOf(board);
    return program ? [treeOf(program)] : [];
  });
