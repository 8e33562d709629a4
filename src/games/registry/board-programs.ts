import type { BoardPrograms } from '../contracts/board-programs.ts';

const EDITORS = import.meta.glob<BoardPrograms>('../*/editor.ts', { import: 'boardPrograms' });

/** Null for a game whose boards are not made with blocks. */
export const loadBoardPrograms = async (game: string): Promise<BoardPrograms | null> =>
  (await EDITORS[`../${game}/editor.ts`]?.()) ?? null;
