/** What build/pupil-files.ts writes beside the site. */
export const PUPIL_FILES = 'pupil-files.json';

export interface PupilFiles {
  readonly version: 1;
  /** The script that starts a package. */
  readonly launch: string;
  readonly files: readonly string[];
}
