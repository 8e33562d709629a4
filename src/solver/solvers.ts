import type { Game } from '../engine/game.ts';
import type { GameSolver } from './contract.ts';

const SOLVERS = import.meta.glob<GameSolver>('../games/*/solver.ts', { eager: true, import: 'solver' });

export const solverOf = ({ id }: Game): GameSolver | undefined => SOLVERS[`../games/${id}/solver.ts`];
