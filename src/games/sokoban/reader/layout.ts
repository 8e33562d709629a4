import { refuse } from '../../../core/input/input-error.ts';
import { LIMITS } from '../../../core/input/limits.ts';
import { texts } from '../texts.ts';
import { EMPTY_ROW, isRow, isWalled, strayTiles } from './rows.ts';

/** A board as it stands in a file, not yet checked. */
export interface UncheckedBoard {
  /** Where it begins, from 1. */
  readonly line: number;
  readonly lines: readonly string[];
  /** The index of the first of `lines` that has text among its tiles. */
  readonly stray?: number;
}

export interface FileLayout {
  readonly drawings: readonly UncheckedBoard[];
  /** The lines before each board, and then those after the last. */
  readonly gaps: readonly (readonly string[])[];
}

/** Tells the boards of a file from the text round them. A line that may be a row is taken for one, and so is checked. */
export function layoutOf(text: string): FileLayout {
  const lines = withoutLongComments(text.split(/\r{0,2}\n|[\r\f\v\u0085\u2028\u2029]/));
  const rows = lines.map((line) => line.normalize('NFKC').split(';', 1)[0]!.replace('\uFEFF', '').trimEnd());
  const isDrawn = (row: string): boolean => isRow(row) || strayTiles(row) !== null;
  const drawings: UncheckedBoard[] = [];
  const gaps: string[][] = [];
  let taken = 0;
  for (const [from, to] of stretches(
    rows,
    0,
    rows.length,
    (row) => isDrawn(row) || isWalled(row) || EMPTY_ROW.test(row),
  )) {
    // An empty row, or words between walls, are part of a board unless they have a player on each side.
    const parts = stretches(rows, from, to, isDrawn);
    const areSeveral = parts.filter((part) => /[@+pP]/.test(tilesIn(rows.slice(...part)))).length > 1;
    for (const [first, end] of areSeveral || !parts[0] ? parts : [[parts[0][0], parts.at(-1)![1]] as const]) {
      const drawn = rows.slice(first, end);
      if (!isBoard(drawn)) continue;
      if (drawings.length === LIMITS.levelsInCourse) refuse(texts('tooManyBoards', { limit: LIMITS.levelsInCourse }));
      const stray = drawn.findIndex((row) => !isRow(row) && !EMPTY_ROW.test(row));
      drawings.push({ line: first + 1, lines: drawn, ...(stray >= 0 && { stray }) });
      gaps.push(lines.slice(taken, first));
      taken = end;
    }
  }
  return { drawings, gaps: [...gaps, lines.slice(taken)] };
}

const tilesIn = (rows: readonly string[]): string => rows.map((row) => (isRow(row) ? row : strayTiles(row))).join('');

/** Walls with nothing in them are a banner, unless they make an empty room. */
function isBoard(rows: readonly string[]): boolean {
  const tiles = tilesIn(rows);
  // A sentence may mention a few tiles.
  if (rows.length === 1 && !isRow(rows[0]!) && !/^\s*#/.test(rows[0]!)) return /[@+]/.test(tiles);
  if (tiles.includes('#') ? /[@+$*.pPbB]/.test(tiles) : tiles.includes('@') && tiles.includes('$')) return true;
  const isSolid = (row: string): boolean => /^[\s_-]*#{3,}[_-]*$/.test(row);
  return (
    rows.every(isRow) &&
    isSolid(rows[0]!) &&
    isSolid(rows.at(-1)!) &&
    rows.some((row) => /^[\s_-]*#+[ _-]+#/.test(row) && !/[^\s#_-]/.test(row))
  );
}

/** Each run of lines that `belong`, as its first and the one after its last. */
function stretches(lines: string[], from: number, to: number, belong: (line: string) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (let index = from; index < to; index++) {
    if (!belong(lines[index]!)) continue;
    const last = found.at(-1);
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}

/** What stands between `Comment:` and `Comment-End:` may be anything, even a diagram. It becomes `::` comment lines. */
function withoutLongComments(lines: string[]): string[] {
  let opened = -1;
  lines.forEach((line, index) => {
    if (/^\s*comment\s*:/i.test(line)) opened = index;
    if (opened < 0 || !/^\s*comment[-_ ]end/i.test(line)) return;
    lines.fill('::', opened, index + 1);
    opened = -1;
  });
  return lines;
}
