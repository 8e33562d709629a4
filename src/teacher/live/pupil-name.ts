import type { NamedPupil } from '../../api/shapes.ts';
import type { PictureName } from '../../elements/pupils/pictures.ts';
import { texts as pictureNames } from '../../elements/pupils/texts.ts';

/** A name that tells namesakes apart. */
export const nameWithPicture = ({ name, picture }: NamedPupil, lang: string): string =>
  `${name} (${pictureNames(picture as PictureName)(lang)})`;
