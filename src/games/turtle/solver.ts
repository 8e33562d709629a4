import type { GameSolver, ActionPath } from '../../core/solver/contract.ts';
import { estimateOn } from './solver/distances.ts';
import { TurtleRules } from './solver/fast-rules.ts';
import { fewestActions } from './solver/route.ts';
import { terrainOf } from './solver/terrain.ts';
import type { World } from './world.ts';

function needlessRuns(actions: readonly string[]): ActionPath[] {
  const turnsBothWays = actions.includes('left') && actions.includes('right');
  const turns = turnsBothWays
    ? ['left right', 'right left', 'left left', 'right right right']
    : ['left left left left', 'right right right right'];
  return [...turns, 'laser laser'].map((run) => run.split(' '));
}

export const solver: GameSolver<World> = {
  fewestActions,
  fastRules(world, actions, budget) {
    const terrain = terrainOf(world, budget);
    return new TurtleRules(terrain, world.finish, estimateOn(terrain, actions, budget), budget);
  },
  needlessRuns,
};
