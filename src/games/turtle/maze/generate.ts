import { neighbour, withCharacter } from '../../../core/engine/grid.ts';
import { LEVEL_VERSION, type Level } from '../../../core/engine/level.ts';
import { LANGUAGE_BLOCKS, LANGUAGE_CONDITIONS } from '../../../core/language/program.ts';
import { game } from '../game.ts';
import { Carving } from './carve.ts';
import { checkPlan, type MazePlan } from './plan.ts';

/** A perfect maze as a turtle level that offers every block. The same plan gives the same maze in every release. */
export const generateMaze = (plan: MazePlan): Level => levelOf(new Carving(checkPlan(plan)));

export function levelOf(maze: Carving): Level {
  const { width, height, seed } = maze.plan;
  const turtle = maze.isOpen(neighbour(maze.start, 'east')) ? '>' : 'v';
  return {
    version: LEVEL_VERSION,
    id: `maze-${width}x${height}-${seed}`,
    game: game.id,
    boards: [withCharacter(withCharacter(maze.rows(), maze.start, turtle), maze.gem, '*')],
    blocks: [...Object.keys(game.actions), ...LANGUAGE_BLOCKS],
    conditions: [...Object.keys(game.conditions), ...LANGUAGE_CONDITIONS],
    finish: 'touch',
  };
}
