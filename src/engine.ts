// The public `turtle-lab/engine`. All that is exported here is kept in every later release.
import { readCollection } from './curriculum/read-file.ts';
import { readAnswer, type Answer, type Level } from './engine/level.ts';
import { runPuzzle, type Result } from './engine/run.ts';
import { puzzleOf } from './games/all.ts';

export type { Level, Result };
export type { Program } from './language/program.ts';

/** The levels in a file: our own level, a Robot Turtles save or a Sokoban collection. */
export function readLevels(text: string): Level[] {
  const { levels, problems } = readCollection(text);
  if (problems[0]) throw problems[0];
  return [...levels];
}

/** Runs a program, or a recording of play by hand, on every board of a level. */
export function run(level: Level, program: Answer): Result {
  const puzzle = puzzleOf(level);
  return runPuzzle(puzzle, readAnswer(program, puzzle.game));
}
