// Guesses where in a table the names are.
import { wordsOfName } from '../../../core/input/names.ts';
import { filled, median, TOP, type TextTable } from './table.ts';
import { headingsIn, saysPupil, type Columns } from './words.ts';

export interface ListLayout extends Columns {
  /** The row of headings that we know, or -1. */
  readonly headings: number;
  /** How many rows at the top seem to be a title and headings that we do not know. */
  readonly unknownHeadings?: number;
  /** Whether a row lists several pupils, one to a cell. The columns then mean nothing. */
  readonly isNameToCell?: boolean;
}

export const SUFFIX = /^(jr|sr|ii+|iv)\.?$/i;
const NAME = /^[^@\d]+$/;
/** What a cell may hold other than a name, from the most particular to the least. */
const KINDS = [/@/, /^[^\p{L}]*\d[^\p{L}]*$/u, /\d/];

/** By its headings, or else by what the cells hold. */
export function guessLayout(table: TextTable): ListLayout {
  const usual = median(table.map(filled));
  const isFull = (row: readonly string[]): boolean => filled(row) >= Math.min(usual, 2);
  const candidates = table.slice(0, TOP).flatMap((row, headings) => {
    const found = headingsIn(row);
    // "Student" heads a column of names, unless it is the role of one row among others.
    const isRole = (column: number): boolean =>
      saysPupil(row[column]!) && table.some((other) => saysPupil(other[column] ?? '') && String(other) !== String(row));
    return found && !found.name.some(isRole) ? [{ headings, ...found }] : [];
  });
  // A title such as "Students" is a heading too, but a narrower one than the table's own.
  const headed = candidates.find(({ headings }) => isFull(table[headings]!));
  const headings = (headed ?? candidates[0])?.headings ?? -1;
  if (headed && filled(table[headings]!) > 1) return headed;
  if (listsSeveral(table.slice(headings + 1))) return { headings, name: [0], isNameToCell: true };
  if (headed) return headed;

  const top = Math.max(0, table.findIndex(isFull));
  const body = table.length > top + 1 ? table.slice(top + 1) : table;
  const isMostly = (column: number, pattern: RegExp): boolean =>
    body.filter((row) => pattern.test(row[column] ?? '')).length > body.length / 2;
  const first = Math.max(
    0,
    columnsOf(table).findIndex((column) => isMostly(column, NAME)),
  );
  const isHalf =
    table.filter((row) => row[first]?.includes(' ')).length <= table.length / 2 &&
    !body.some((row) => saysPupil(row[first + 1] ?? '')) &&
    isMostly(first + 1, /^[^@\d]{2,}$|^\p{Script=Han}$/u);
  const name = isHalf ? [first, first + 1] : [first];
  return { headings, name, ...(standsOut(table[top]!, body, name) && { unknownHeadings: top + 1 - (headings + 1) }) };
}

export const columnsOf = (table: TextTable): number[] => [
  ...Array(Math.max(0, ...table.map((row) => row.length))).keys(),
];

/** The cells of each row. In a list of one column, commas part them. */
export function cellsOf(table: TextTable): string[][] {
  const isOneColumn = table.every((row) => row.length < 2);
  return table.map((row) =>
    (isOneColumn ? row.flatMap((cell) => cell.split(/; ?|, (?!(?:jr|sr|ii+|iv)\b)/i)) : row).filter(Boolean),
  );
}

/** Headings in any language are words above numbers and addresses, or one word above full names. */
function standsOut(row: readonly string[], body: TextTable, name: readonly number[]): boolean {
  const below = (column: number): string[] => body.map((other) => other[column] ?? '').filter(Boolean);
  const fits = row.flatMap((cell, column) => {
    const cells = below(column);
    const kind = KINDS.find((pattern) => cells.filter((other) => pattern.test(other)).length > cells.length / 2);
    return cell && kind ? [kind.test(cell)] : [];
  });
  if (fits.length) return fits.filter(Boolean).length <= fits.length / 2;
  const names = below(name[0]!);
  return name.length === 1 && names.length > 1 && names.every(isFullName) && !row[name[0]!]?.includes(' ');
}

const isFullName = (cell: string): boolean => cell.includes(' ');

/** Whether the cells of a row are different pupils, and not the halves of a name or facts about one pupil. */
function listsSeveral(table: TextTable): boolean {
  const rows = cellsOf(table).map((row) => row.filter((cell) => !SUFFIX.test(cell)));
  const cells = rows.flat();
  const long = rows.filter((row) => row.length > 1);
  if (!long.length || !cells.every((cell) => NAME.test(cell)) || columnsOf(long).some((column) => isFact(long, column)))
    return false;
  const width = columnsOf(rows).length;
  // "van der Berg" is a surname, though it has several words.
  if (width === 2) return long.flat().every((cell) => isFullName(cell) && !/^\p{Ll}+ [^,]*\p{Lu}[^,]*$/u.test(cell));
  const isRagged = table.some((row) => row.length !== table.at(-1)!.length) || columnsOf(table).length === 1;
  return width > rows.length || isRagged || cells.filter(isFullName).length > (cells.length * 2) / 3;
}

/** A column of groups repeats itself, one of readings is all kana, and one of parents shares the pupils' surnames. */
function isFact(rows: TextTable, column: number): boolean {
  const having = rows.filter((row) => row[column]);
  const cells = having.map((row) => row[column]!);
  if (!column || cells.length < 2) return false;
  const isKana = (cell: string): boolean => /^[\p{sc=Hiragana}\p{sc=Katakana}ー ]+$/u.test(cell);
  const isKin = (row: readonly string[]): boolean =>
    wordsOfName(row[0]!).some((word) => wordsOfName(row[column]!).includes(word));
  return (
    new Set(cells).size <= (cells.length * 2) / 3 ||
    having.every((row) => isKana(row[column]!) && !isKana(row[0]!)) ||
    having.filter(isKin).length > having.length / 2
  );
}
