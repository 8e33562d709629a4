import type { Puzzle } from '../../core/engine/level.ts';
import { runTree } from '../../core/engine/run.ts';
import { placedAt, within } from '../../core/input/input-error.ts';
import { treeOf, type Program } from '../../core/language/program.ts';
import { readProgram } from '../../core/language/read-program.ts';
import { loadPicture } from '../../games/registry/load-parts.ts';
import { loadPuzzle } from '../../games/registry/load-puzzle.ts';
import { loadProjectKit } from '../../games/registry/project-kits.ts';
import type { Project } from '../progress/records.ts';

export const openLevelOf = ({ level }: Pick<Project, 'level'>): Promise<Puzzle> =>
  loadPuzzle({ ...level, kind: 'project' }).catch(placedAt('"level"'));

/** Checks a project's level and program in full. */
export async function openProject(project: Project): Promise<{ puzzle: Puzzle; program: Program }> {
  const puzzle = await openLevelOf(project);
  return { puzzle, program: within('"program"', () => readProgram(project.program, puzzle.game)) };
}

export const withSeed = ({ game, level }: Puzzle, seed: number): Puzzle => ({ game, level: { ...level, seed } });

interface PictureOptions {
  /** What the SVG calls itself. */
  readonly title?: string;
}

/** Where a run of the project ends, as a whole `<svg>`. A run that goes wrong gives what it had made by then. */
export async function pictureOfProject(project: Project, { title = '' }: PictureOptions = {}): Promise<string> {
  const { puzzle, program } = await openProject(project);
  const { id } = puzzle.game;
  const picture = (await loadProjectKit(id))?.picture ?? (await loadPicture(id));
  const [first] = runTree(puzzle, treeOf(program), Infinity, { seed: project.seed, answers: project.inputs });
  return picture(first!.last.world, title);
}
