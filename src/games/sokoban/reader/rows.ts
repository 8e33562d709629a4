// What one line of a collection looks like. A comment after `;` has been cut off.
import { PROPERTY } from './property.ts';

const ONLY_TILES = /^[\s#@+$*.pPbB_|()\d-]+$/;
const TILE_RUNS = /[#@+$*.][ #@+$*._|-]*/g;
const PIECES = /[@+$*.]/g;
/** A row with no squares in it, or a rule between boards. */
export const EMPTY_ROW = /^\s*\d*[-_][-_\s]*$/;

/** `# 1` is a title, since its number counts nothing. A row with a slip in it is still a row, so that the slip is reported. */
export function isRow(line: string): boolean {
  if (ONLY_TILES.test(line)) return /[#@$*]/.test(line) && !/\d\)?$/.test(line);
  return isWalled(line) && (/[@$]/.test(line.replace(/\w@\w+\.\w/, '')) || !/\p{L}{3}/u.test(line));
}

/** With a wall at each end: a row, or the words of a banner. */
export const isWalled = (line: string): boolean => /^[\s_-]*#.*#$/.test(line);

/**
 * The tiles of a line that looks like a row but has other things on it, such as `#@$.#  <- start`.
 * It is null for a plain row, and for a line that is only text.
 */
export function strayTiles(line: string): string | null {
  const text = line.trim();
  if (isRow(line) || isWalled(line) || PROPERTY.test(text) || /^(::|\/\/)/.test(text)) return null;
  // A Markdown heading has up to three of them before its words.
  const runs = text.replace(/^#{1,3} +(?=[\p{L}\p{N}'"])/u, '').match(TILE_RUNS) ?? [];
  const isRowLike = (run: string): boolean =>
    /#.+#/.test(run) || (run.includes('#') && text.startsWith(run) && (run.match(PIECES) ?? []).length > 1);
  return hasOtherWalls(text) ? text : runs.filter(isRowLike).join('') || null;
}

/** Whether it is a row whose walls are drawn with some other character, as in `X@$.X`. */
function hasOtherWalls(text: string): boolean {
  const [wall = ''] = text;
  const inside = text.replaceAll(wall, '');
  return /[^\d#@+$*.]/.test(wall) && text.endsWith(wall) && /[@$]/.test(inside) && /^[ @+$*._-]+$/.test(inside);
}
