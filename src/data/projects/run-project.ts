import type { Puzzle } from '../../core/engine/level.ts';
import { runTree } from '../../core/engine/run.ts';
import { within } from '../../core/input/input-error.ts';
import { treeOf, type Program } from '../../core/language/program.ts';
import { readProgram } from '../../core/language/read-program.ts';
import { loadPicture } from '../../games/registry/load-parts.ts';
import { loadPuzzle } from '../../games/registry/load-puzzle.ts';
import { loadProjectKit } from '../../games/registry/project-kits.ts';
import type { Project } from '../progress/records.ts';

/** Checks a project's level and program in full. */
export async function openProject(project: Project): Promise<{ puzzle: Puzzle; program: Program }> {
  const puzzle = await loadPuzzle(project.level);
  return { puzzle, program: within('"program"', () => readProgram(project.program, puzzle.game)) };
}

/** Where a run of the project ends, as a whole `<svg>`. A run that goes wrong gives what it had made by then. */
export async function pictureOfProject(project: Project, title = project.title): Promise<string> {
  const { puzzle, program } = await openProject(project);
  const { id } = puzzle.game;
  const picture = (await loadProjectKit(id))?.picture ?? (await loadPicture(id));
  const [first] = runTree(puzzle, treeOf(program));
  return picture(first!.last.world, title);
}
