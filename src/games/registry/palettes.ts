import type { Palette } from '../contracts/editor-palette.ts';

const PALETTES = import.meta.glob<Palette>('../*/palette.ts', { import: 'palette' });

/** Null for a game whose boards cannot be painted. */
export const loadPalette = async (game: string): Promise<Palette | null> =>
  (await PALETTES[`../${game}/palette.ts`]?.()) ?? null;
