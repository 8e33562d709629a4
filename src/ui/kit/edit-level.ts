import type { Level } from '../../core/engine/level.ts';
import { freshId, keepLevel } from '../../data/library/my-levels.ts';
import { editorRoute } from '../../data/links/editor-routes.ts';
import type { Lab } from '../context/lab.ts';

/** Adds a level to "My levels", and opens it in the editor. */
export function edit(lab: Lab, level: Level): void {
  keepLevel(lab.progress, level);
  lab.go(editorRoute(level.id));
}

export const editCopy = (lab: Lab, level: Level): void => edit(lab, { ...level, id: freshId(level.id) });
