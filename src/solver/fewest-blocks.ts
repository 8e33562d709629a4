import type { Puzzle } from '../engine/level.ts';
import { isRecording } from '../engine/recording.ts';
import { startingWorlds } from '../engine/run.ts';
import { countBlocks } from '../language/program.ts';
import type { Budget } from './budget.ts';
import type { Solution } from './contract.ts';
import { routeFrom, wins } from './fewest-actions.ts';

/** The smallest program that wins on every board, within the level's toolbox and limit. */
export function fewestBlocks(puzzle: Puzzle, budget: Budget): Solution {
  const route = routeFrom(puzzle, startingWorlds(puzzle)[0], budget);
  if (route.status === 'unsolvable') return route;
  const [program] = [route.program, puzzle.level.solution]
    .flatMap((known) => (known && !isRecording(known) && wins(puzzle, known) ? [known] : []))
    .sort((a, b) => countBlocks(a) - countBlocks(b));
  return program ? { status: 'found', program } : { status: 'unknown' };
}
