import type { Project } from '../../progress/records.ts';
import { openProject } from '../run-project.ts';
import { PictureQueue } from './picture-queue.ts';
import type { PictureJob, Recipe } from './worker.ts';

/** Nearly every run is shorter than this. */
const QUICK_STEPS = 10_000;

export const recipeOf = ({ level, program, seed, inputs }: Project): Recipe => ({ level, program, seed, inputs });

interface Options {
  readonly signal?: AbortSignal;
  /** Hears of the first part of a long run, to show until the rest is done. */
  onBeginning?(picture: string): void;
}

/** Makes the pictures of projects in two workers. Long runs have one to themselves, so they hold up no short one. */
export class PictureMaker {
  private readonly quick = new PictureQueue(false);
  private readonly slow = new PictureQueue(true);

  /** The URL of an image of where the project's run ends. */
  imageOf(project: Project, options: Options): Promise<string> {
    return this.make({ recipe: recipeOf(project) }, options);
  }

  /** The same as a whole `<svg>` that calls itself `title`. A project that cannot be read is refused in words. */
  async svgOf(project: Project, title: string): Promise<string> {
    await openProject(project);
    return this.make({ recipe: recipeOf(project), title }, {});
  }

  private async make(job: Omit<PictureJob, 'mostSteps'>, { signal, onBeginning }: Options): Promise<string> {
    const { picture, hasEnded } = await this.quick.run({ ...job, mostSteps: QUICK_STEPS }, signal);
    if (hasEnded) return picture;
    signal?.throwIfAborted();
    onBeginning?.(picture);
    return (await this.slow.run({ ...job, mostSteps: Infinity }, signal)).picture;
  }
}
