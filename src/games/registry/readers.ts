import type { LevelFileReader } from '../contracts/file-reader.ts';

export const READERS = Object.values(
  import.meta.glob<LevelFileReader>('../*/reader.ts', { eager: true, import: 'reader' }),
);
