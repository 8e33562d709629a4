import type { Collection } from '../curriculum/reader.ts';
import { looksLikeJson, readCollection, readForeignJson } from '../curriculum/read-file.ts';
import { isCourseDocument } from '../curriculum/course.ts';
import { gameIdOf, readLevel, type Level } from '../engine/level.ts';
import { GAME_IDS } from '../games/catalog.ts';
import { loadGame } from '../games/load.ts';
import { placedAt } from '../input/input-error.ts';
import { checkFileSize, parseJson } from '../input/json.ts';
import { freshId } from './my-levels.ts';
import { boardOf, fitsPalette, sheetOf, sizeOf } from './painting.ts';
import { loadPalette, type Palette } from './palette.ts';

/** The levels of a file, for the editor. Unlike a pupil's page, it takes a board that is not finished. */
export function readDrafts(file: File): Promise<Collection> {
  async function read(): Promise<Collection> {
    checkFileSize(file.size);
    const text = await file.text();
    const json = looksLikeJson(text) ? parseJson(text) : undefined;
    const isForeignText = json === undefined || isCourseDocument(json);
    const foreign = isForeignText ? readCollection(text) : readForeignJson(json);
    if (!foreign) return { levels: [await readDraft(json)], problems: [] };
    if (!foreign.levels.length) throw foreign.problems[0];
    const levels = foreign.levels.map((level) => readDraft({ ...level, id: freshId(level.id) }));
    return { ...foreign, levels: await Promise.all(levels) };
  }
  return read().catch(placedAt(file.name));
}

async function readDraft(document: unknown): Promise<Level> {
  const id = gameIdOf(document, GAME_IDS);
  const [game, palette] = await Promise.all([loadGame(id), loadPalette(id)]);
  function readBoard(board: unknown): unknown {
    try {
      return game.readBoard(board);
    } catch (refusal) {
      if (palette && canBePainted(palette, board)) return boardOf(palette, sheetOf(palette, board));
      throw refusal;
    }
  }
  const { starter, ...level } = readLevel({ starter: [], ...(document as object) }, { ...game, readBoard });
  return starter!.length ? { ...level, starter } : level;
}

function canBePainted(palette: Palette, board: unknown): boolean {
  const known = palette.brushes.map(({ tiles }) => tiles).join('');
  try {
    const sheet = sheetOf(palette, board);
    const isKnown = (): boolean => [...sheet.rows.join('')].every((tile) => known.includes(tile));
    return sizeOf(sheet).width > 0 && fitsPalette(palette, sizeOf(sheet)) && isKnown();
  } catch {
    // It has not even the shape of a board, which the game's refusal will say.
    return false;
  }
}
