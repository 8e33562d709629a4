import type { Lab } from '../elements/lab.ts';
import type { Route } from '../elements/route.ts';
import type { Level } from '../engine/level.ts';
import { freshId, keepLevel } from './my-levels.ts';

export const shelfRoute: Route = { screen: 'make', params: {} };

/** `view` leaves the painting for a try-out, or for the answer. */
export const editorRoute = (draft: string, view?: 'try' | 'answer'): Route => ({
  screen: 'make',
  params: { draft, ...(view && { view }) },
});

export const playRoute = (packedLevel: string): Route => ({ screen: 'play', params: { level: packedLevel } });

/** Adds a level to "My levels", and opens it in the editor. */
export function edit(lab: Lab, level: Level): void {
  keepLevel(lab.progress, level);
  lab.go(editorRoute(level.id));
}

export const editCopy = (lab: Lab, level: Level): void => edit(lab, { ...level, id: freshId(level.id) });
