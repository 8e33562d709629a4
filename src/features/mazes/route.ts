import type { Route } from '../../data/links/route.ts';
import { readPlan, type MazePlan } from '../../games/turtle/maze/plan.ts';

export const MODES = ['carve', 'walk', 'drop', 'program'] as const;
export type Mode = (typeof MODES)[number];

const USUAL_SIZE = { width: '17', height: '13' };

/** Short enough to read out to a class. */
export const newSeed = (): number => Math.floor(Math.random() * 100_000);

export const mazeRoute = ({ width, height, seed }: MazePlan, mode: Mode): Route => ({
  screen: 'mazes',
  params: { width: String(width), height: String(height), seed: String(seed), mode },
});

/** What a link leaves out is filled in. What it gets wrong is refused. */
export const planIn = (params: Route['params']): MazePlan =>
  readPlan({ ...USUAL_SIZE, seed: String(newSeed()), ...params });

export const modeIn = (params: Route['params']): Mode => MODES.find((mode) => mode === params.mode) ?? 'carve';
