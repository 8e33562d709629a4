import type { Level } from '../../core/engine/level.ts';
import { jsonIn } from '../../core/input/files/json-text.ts';
import { checkPlainText } from '../../core/input/files/plain-text.ts';
import { refuse } from '../../core/input/input-error.ts';
import { checkFileSize } from '../../core/input/json.ts';
import type { LevelCollection } from '../../games/contracts/file-reader.ts';
import { puzzleOf } from '../../games/registry/all.ts';
import { READERS } from '../../games/registry/readers.ts';
import { isCourseDocument } from './course.ts';
import { texts } from './texts.ts';

/** Reads a file of levels: our own, or one that a game's reader knows. Every level that it gives is checked. */
export function readCollection(text: string): LevelCollection {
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
export const readForeignJson = (document: unknown): LevelCollection | null =>
  READERS.map((reader) => reader.readJson?.(document)).find(Boolean) ?? null;

function readJson(document: unknown): LevelCollection {
  if (isCourseDocument(document)) refuse(texts('courseNotLevel'));
  return readForeignJson(document) ?? { levels: [document as Level], problems: [] };
}

const readText = (text: string): LevelCollection =>
  READERS.map((reader) => reader.readText?.(text)).find(Boolean) ?? refuse(texts('unknownFormat'));
