import { LEVEL_VERSION, type Level } from '../../core/engine/level.ts';
import { InputError, quoted, refuse, within } from '../../core/input/input-error.ts';
import { LIMITS } from '../../core/input/limits.ts';
import { joined } from '../../core/text/catalogue.ts';
import { BOARD_ID } from '../contracts/board-ids.ts';
import type { LevelFileReader } from '../contracts/file-reader.ts';
import { readBoard } from './board.ts';
import { creditsOf, type Credits } from './reader/credits.ts';
import { layoutOf, type UncheckedBoard } from './reader/layout.ts';
import { isSlc, readSlc } from './reader/slc.ts';
import { expandRuns } from './run-length.ts';
import { texts } from './texts.ts';
import { widthOf, type Rows } from './tiles.ts';

/** Reads `.xsb`, `.txt`, `.sok` and `.slc` collections. */
export const reader: LevelFileReader = {
  readText(text) {
    const { collection, boards } = isSlc(text) ? readSlc(text) : readPlain(text);
    if (!boards.length) return null;
    const levels: Level[] = [];
    const problems: InputError[] = [];
    const copies = new Map<string, number>();
    let squares = 0;
    for (const [index, { line, lines, stray, title = String(index + 1), author }] of boards.entries()) {
      try {
        const board = within(
          joined([texts('level', { title: quoted(title) }), texts('line', { line: line + (stray ?? 0) })], ', '),
          () => {
            if (stray !== undefined) refuse(texts('strayText', { found: quoted(lines[stray]!.trim()) }));
            const rows = rowsIn(lines, (size) => (squares += size));
            return readBoard(rows);
          },
        );
        const id = idOf(board, copies);
        levels.push({
          version: LEVEL_VERSION,
          id,
          game: 'sokoban',
          title,
          ...(author && { author }),
          byHand: true,
          boards: [board],
        });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(error);
      }
      // Run-length coding lets a small file stand for more than the largest could hold.
      if (squares > LIMITS.fileSize) refuse(texts('tooManySquares', { limit: LIMITS.fileSize }));
    }
    return { ...collection, levels, problems };
  },
};

function readPlain(text: string): { collection: Credits; boards: (UncheckedBoard & Credits)[] } {
  const { drawings, gaps } = layoutOf(text);
  if (!drawings.length) return { collection: {}, boards: [] };
  const { collection, boards } = creditsOf(gaps);
  return { collection, boards: drawings.map((drawing, index) => ({ ...drawing, ...boards[index] })) };
}

/** The rows that some lines of a file stand for. `count` is told of the squares as they are made. */
function rowsIn(lines: readonly string[], count: (squares: number) => void): Rows {
  const side = LIMITS.boardSide;
  const coded = lines.map((line) => line.replace(/\|$/, '')).join('|');
  const expanded = expandRuns(coded, side * (side + 1), texts('runTooLong', { limit: side }));
  const rows = expanded.split('|', side + 1);
  count(Math.max(expanded.length, Math.min(widthOf(rows), side) * rows.length));
  if (rows.length > side) refuse(texts('runTooLong', { limit: side }));
  if (rows.length < 3) refuse(texts('tooFewRows'));
  return rows;
}

/** Made from the board (by FNV-1a), so that a pupil's work stays with it when the file is retitled or reordered. */
function idOf(board: Rows, copies: Map<string, number>): string {
  let hash = 0x811c9dc5;
  for (const tile of board.join('|')) hash = Math.imul(hash ^ tile.charCodeAt(0), 0x01000193);
  const id = BOARD_ID + (hash >>> 0).toString(36);
  const copy = (copies.get(id) ?? 0) + 1;
  copies.set(id, copy);
  return copy > 1 ? `${id}-${copy}` : id;
}
