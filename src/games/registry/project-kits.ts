import type { ProjectKit, Sheet } from '../contracts/project-kit.ts';
import { GAME_IDS } from './ids.ts';

const KITS = import.meta.glob<ProjectKit>('../*/project.ts', { import: 'projectKit' });

/** Null for a game that has no free sheet. */
const loadProjectKit = async (game: string): Promise<ProjectKit | null> =>
  (await KITS[`../${game}/project.ts`]?.()) ?? null;

export async function loadSheets(): Promise<Sheet[]> {
  const kits = await Promise.all(GAME_IDS.map(loadProjectKit));
  return kits.flatMap((kit) => kit?.sheets ?? []);
}
