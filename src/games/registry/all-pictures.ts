import type { Picture } from '../../stage/picture.ts';
import type { ProjectKit } from '../contracts/project-kit.ts';

const kits = import.meta.glob<ProjectKit>('../*/project.ts', { eager: true, import: 'projectKit' });
const pictures = import.meta.glob<Picture>('../*/picture.ts', { eager: true, import: 'picture' });

export const boardPictureOf = (game: string): Picture => pictures[`../${game}/picture.ts`]!;

/** How a game's projects are pictured: by its kit, or else as its boards are. For a worker, which has one file. */
export const picturingOf = (game: string): Pick<ProjectKit, 'picture' | 'bitmap'> =>
  kits[`../${game}/project.ts`] ?? { picture: (world) => boardPictureOf(game)(world) };
