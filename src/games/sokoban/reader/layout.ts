import { refuse } from '../../../input/input-error.ts';
import { LIMITS } from '../../../input/limits.ts';
import { texts } from '../texts.ts';

/** A board as it stands in a file, not yet checked. */
interface Drawing {
  /** Where it begins, from 1. */
  readonly line: number;
  readonly lines: readonly string[];
}

export interface Layout {
  readonly drawings: readonly Drawing[];
  /** The lines before each board, and then those after the last. */
  readonly gaps: readonly (readonly string[])[];
}

const ONLY_TILES = /^[\s#@+$*.pPbB_|()\d-]+$/;
/** A row with no squares in it, or a rule between boards. */
const EMPTY_ROW = /^\s*\d*[-_][-_\s]*$/;

/** Tells the boards of a file from the text round them. */
export function layoutOf(text: string): Layout {
  const lines = withoutLongComments(text.split(/\r{0,2}\n|\r|\f/));
  const rows = lines.map((line) => line.normalize('NFKC').split(';', 1)[0]!.replace('\uFEFF', '').trimEnd());
  const drawings: Drawing[] = [];
  const gaps: string[][] = [];
  let taken = 0;
  for (const [from, to] of stretches(rows, 0, rows.length, (row) => isRow(row) || EMPTY_ROW.test(row))) {
    // An empty row is part of a board, unless it has a player on each side.
    const parts = stretches(rows, from, to, isRow);
    const areSeveral = parts.filter((part) => /[@+pP]/.test(rows.slice(...part).join(''))).length > 1;
    for (const [first, end] of areSeveral || !parts[0] ? parts : [[parts[0][0], parts.at(-1)![1]] as const]) {
      const drawn = rows.slice(first, end);
      if (!isBoard(drawn.join(''))) continue;
      if (drawings.length === LIMITS.levelsInCourse) refuse(texts('tooManyBoards', { limit: LIMITS.levelsInCourse }));
      drawings.push({ line: first + 1, lines: drawn });
      gaps.push(lines.slice(taken, first));
      taken = end;
    }
  }
  return { drawings, gaps: [...gaps, lines.slice(taken)] };
}

/** `# 1` is a title, since its number counts nothing. A row with a slip in it is still a row, so that the slip is reported. */
function isRow(line: string): boolean {
  if (ONLY_TILES.test(line)) return /[#@$*]/.test(line) && !/\d\)?$/.test(line);
  return /^[\s_-]*#.*#$/.test(line) && (/[@$]/.test(line) || !/\p{L}{3}/u.test(line));
}

/** Walls with nothing in them are a banner. */
const isBoard = (tiles: string): boolean => tiles.includes('#') && /[@+$*.pPbB]/.test(tiles);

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
