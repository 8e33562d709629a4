import type { GameSolver } from '../../core/solver/contract.ts';
import type { Board } from './board.ts';
import { actionsAt } from './solver/actions.ts';
import { routesFrom } from './solver/route.ts';
import { targetOf } from './solver/target.ts';
import { valuesFor } from './solver/values.ts';
import type { World } from './world.ts';

export const solver: GameSolver<World> = {
  guide: {
    programOf: (board) => (board as Board).picture,
    sizeOf: ({ sheet }) => sheet.goal?.length ?? 0,
    isAstray: (world) => targetOf(world).firstStray(world) !== null,
    remaining: (world) => targetOf(world).remaining(world),
    actionsAt,
    valuesFor,
    routesFrom,
  },
};
