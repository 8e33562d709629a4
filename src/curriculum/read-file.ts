import type { Level } from '../engine/level.ts';
import { puzzleOf } from '../games/all.ts';
import { refuse } from '../input/input-error.ts';
import { jsonIn } from '../input/files/json-text.ts';
import { checkFileSize } from '../input/json.ts';
import { checkPlainText } from '../input/files/plain-text.ts';
import { isCourseDocument } from './course.ts';
import type { Collection, Reader } from './reader.ts';
import { texts } from './texts.ts';

const READERS = Object.values(import.meta.glob<Reader>('../games/*/reader.ts', { eager: true, import: 'reader' }));

/** Reads a file of levels: our own, or one that a game's reader knows. Every level that it gives is checked. */
export function readCollection(text: string): Collection {
  checkFileSize(text.length);
  checkPlainText(text);
  const json = jsonIn(text);
  const collection = json === undefined ? readText(text) : readJson(json);
  return { ...collection, levels: collection.levels.map((level) => puzzleOf(level).level) };
}

/** The levels of a file, all of which must be good. */
export function readEveryLevel(text: string): Level[] {
  const { levels, problems } = readCollection(text);
  if (problems[0]) throw problems[0];
  return [...levels];
}

/** The levels of another program's JSON file, if some game's reader knows it. */
export const readForeignJson = (document: unknown): Collection | null =>
  READERS.map((reader) => reader.readJson?.(document)).find(Boolean) ?? null;

function readJson(document: unknown): Collection {
  if (isCourseDocument(document)) refuse(texts('courseNotLevel'));
  return readForeignJson(document) ?? { levels: [document as Level], problems: [] };
}

const readText = (text: string): Collection =>
  READERS.map((reader) => reader.readText?.(text)).find(Boolean) ?? refuse(texts('unknownFormat'));
