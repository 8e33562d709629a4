import { puzzleOf } from '../games/all.ts';
import { refuse } from '../input/input-error.ts';
import { checkFileSize, parseJson } from '../input/json.ts';
import { isCourseDocument } from './course.ts';
import type { Collection, Reader } from './reader.ts';
import { texts } from './texts.ts';

const READERS = Object.values(import.meta.glob<Reader>('../games/*/reader.ts', { eager: true, import: 'reader' }));

/** Reads a file of levels: our own, or one that a game's reader knows. Every level that it gives is checked. */
export function readCollection(text: string): Collection {
  checkFileSize(text.length);
  const collection = looksLikeJson(text) ? readJson(parseJson(text)) : readText(text);
  return { ...collection, levels: collection.levels.map((level) => puzzleOf(level).level) };
}

/** A title in brackets above a board is not JSON. */
export const looksLikeJson = (text: string): boolean => /^\s*(\{|\[\s*[{["\]]|$)/.test(text);

/** The levels of another program's JSON file, if some game's reader knows it. */
export const readForeignJson = (document: unknown): Collection | null =>
  READERS.map((reader) => reader.readJson?.(document)).find(Boolean) ?? null;

function readJson(document: unknown): Collection {
  if (isCourseDocument(document)) refuse(texts('courseNotLevel'));
  return readForeignJson(document) ?? { levels: [document as Collection['levels'][number]], problems: [] };
}

const readText = (text: string): Collection =>
  READERS.map((reader) => reader.readText?.(text)).find(Boolean) ?? refuse(texts('unknownFormat'));
