import type { Level } from '../../core/engine/level.ts';

/** What a game adds to its projects. Its `project.ts` exports one as `projectKit`. */
export interface ProjectKit<World = unknown> {
  /** The level that a project begins on when no lesson has set one. */
  readonly sheet: Level;
  /** What a run has made, and nothing of the game's own, as a whole `<svg>` with a `viewBox`. */
  picture(world: World, title: string): string;
}
