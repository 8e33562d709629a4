// Reads a class list as schools' systems export it, or as a teacher types it. It guesses, and the teacher confirms.
import Papa from 'papaparse';
import { refuse } from '../input/input-error.ts';
import { nameKey, tidyName } from '../progress/names.ts';
import type { Named } from './match.ts';
import { texts } from './texts.ts';

const MOST_PUPILS = 2000;
export const MOST_LIST_BYTES = 2_000_000;

/** Labels that `TextDecoder` knows. */
export const ENCODINGS = [
  'utf-8',
  'shift_jis',
  'windows-1252',
  'utf-16le',
  'euc-jp',
  'euc-kr',
  'gb18030',
  'big5',
  'windows-1250',
  'windows-1251',
] as const;

export type Table = readonly (readonly string[])[];

/** Where the names are. Columns count from 0. */
export interface Layout {
  /** The row of headings, or -1. */
  readonly headings: number;
  /** One column, or two to be joined in this order. */
  readonly name: readonly number[];
  readonly reading?: number;
}

export interface Line extends Omit<Named, 'id'> {
  /** False for a row such as "Points Possible". */
  readonly isPupil: boolean;
}

const SEPARATORS = ['\t', ';', ',', '|'];
/** Headings come within this many rows of the top. */
const TOP = 20;

// These are matched against a `nameKey`: lower case, no spaces, no accents, katakana as hiragana.
const WHOLE =
  /^((student|pupil|child|learner|participant)s?(full)?(names?)?|(full|display|sortable)?names?|名前|なまえ|(児童|生徒|学生)?氏名|(児童|生徒|学生)名?)$/;
const GIVEN = /^(student|pupil|legal|preferred)?(first(name)?|given(name)?|forename|vorname|prenom|nombre|名)$/;
const FAMILY =
  /^(student|pupil|legal|preferred)?(last(name)?|family(name)?|surname|nachname|nom|apellidos?|姓|名字|苗字)$/;
const READING = /^(氏名)?(ふりがな|よみがな|よみ|読み|かな)$/;
const NOT_A_PUPIL =
  /^(pointspossible|points|date|duedate|(class)?average|(grand|sub)?totals?\d*|teststudent|合計|計|平均|配点|満点|\d+)$/;

const keyOf = (heading: string): string => nameKey(heading.replace(/[(（].*[)）]$/, ''));

function headingsIn(row: readonly string[]): Omit<Layout, 'headings'> | null {
  const [whole, given, family, reading] = [WHOLE, GIVEN, FAMILY, READING].map((pattern) =>
    row.findIndex((cell) => pattern.test(keyOf(cell))),
  ) as [number, number, number, number];
  const isFamilyFirst = /\p{Script=Han}/u.test(row[family] ?? '');
  const isPlainName = keyOf(row[whole] ?? '') === 'name';
  // Beside "Surname" or "Vorname", a plain "Name" is the other half.
  const halves = [given, family].map((column) =>
    column < 0 && isPlainName && Math.max(given, family) >= 0 ? whole : column,
  );
  const name = halves.includes(-1)
    ? [[whole, given, family].find((column) => column >= 0) ?? -1]
    : isFamilyFirst
      ? halves.reverse()
      : halves;
  return name[0]! < 0 ? null : { name, ...(reading >= 0 && { reading }) };
}

const filled = (row: readonly string[]): number => row.filter(Boolean).length;
const median = (counts: readonly number[]): number => [...counts].sort((a, b) => a - b)[counts.length >> 1] ?? 0;

/** The cells of a list. Empty rows are left out. */
export function readTable(text: string): Table {
  if (text.length > MOST_LIST_BYTES) refuse(texts('listTooLarge', { megabytes: MOST_LIST_BYTES / 1e6 }));
  if (text.startsWith('PK\u0003\u0004')) refuse(texts('workbook'));
  if (text.includes('\ufffd') || text.includes('\0')) refuse(texts('wrongEncoding'));
  const plain = text.replace(/^\ufeff?("?sep=."?\s*\n)?/, '').replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(plain, { delimiter, preview, skipEmptyLines: 'greedy' });
  // Papa's own guess is misled by a title above the table, and by a list of "Surname, Given".
  const widthBy = (delimiter: string): number => {
    const { data } = parse(delimiter, 5 * TOP);
    return Math.max(0, ...data.slice(0, TOP).map((row) => (headingsIn(row.map(tidyName)) ? row.length : 0)));
  };
  const usualWidthBy = (delimiter: string): number => median(parse(delimiter, 5 * TOP).data.map((row) => row.length));
  const widths = SEPARATORS.map(widthBy);
  const isSurnameList = plain.split('\n').every((line) => /^[^,;\t|]*(, [^,;\t|@\d]+)?$/.test(line));
  const fitting = widths.some(Boolean)
    ? SEPARATORS[widths.indexOf(Math.max(...widths))]
    : isSurnameList
      ? '\t'
      : SEPARATORS.find((one) => usualWidthBy(one) > 1);
  const { data, errors } = parse(fitting ?? '\t');
  const broken = errors.find(({ code }) => code === 'MissingQuotes');
  if (broken) refuse(texts('openQuote', { line: plain.slice(0, broken.index).split('\n').length }));
  if (data.length > MOST_PUPILS + TOP) refuse(texts('tooManyPupils', { limit: MOST_PUPILS }));
  const table = data.map((row) => row.map(tidyName));
  if (!table.length) refuse(texts('emptyList'));
  const isOneLineOfNames =
    table.length === 1 &&
    filled(table[0]!) > 2 &&
    !widths.some(Boolean) &&
    table[0]!.every((cell) => !/[@\d]/.test(cell));
  return isOneLineOfNames ? table[0]!.map((name) => [name]) : table;
}

/** By its headings, or else the first columns that read like names. */
export function guessLayout(table: Table): Layout {
  const usual = median(table.map(filled));
  const candidates = table.slice(0, TOP).flatMap((row, headings) => {
    const found = headingsIn(row);
    return found ? [{ headings, ...found }] : [];
  });
  // A title such as "Students" is a heading too, but a narrower one than the table's own.
  const headed = candidates.find(({ headings }) => filled(table[headings]!) >= Math.min(usual, 2)) ?? candidates[0];
  if (headed) return headed;
  const isMostly = (column: number, pattern: RegExp): boolean =>
    table.filter((row) => pattern.test(row[column] ?? '')).length > table.length / 2;
  const width = Math.max(...table.map((row) => row.length));
  const first = Math.max(0, Array.from({ length: width }, (_, column) => isMostly(column, /^[^@\d]+$/)).indexOf(true));
  const isHalf = !isMostly(first, / /) && isMostly(first + 1, /^[^@\d]{2,}$|^\p{Script=Han}$/u);
  return { headings: -1, name: isHalf ? [first, first + 1] : [first] };
}

/** "Okafor, Ada" is Ada Okafor, and "King, Jr., Martin" is Martin King, Jr. */
function inSpokenOrder(name: string): string {
  const [, family, given] = /^(.+), ?([^,]+)$/.exec(name) ?? [];
  return family && !/^(jr|sr|ii+|iv)\.?$/i.test(given!) ? `${given} ${family}` : name;
}

/** A line for each row under the headings that has anything in its name columns. */
export function linesOf(table: Table, { headings, name: columns, reading }: Layout): Line[] {
  const rows = table.slice(headings + 1);
  const isWide = median(rows.map(filled)) > 2;
  return rows.flatMap((row) => {
    const parts = columns.map((column) => row[column] ?? '');
    const name = tidyName(
      parts.length > 1 ? parts.join(' ') : inSpokenOrder(parts[0]!).replace(/^(\d+[.)]|[•*-]) /, ''),
    );
    const isHeadingAgain = columns.every((column) => row[column] === table[headings]?.[column]);
    const isNote = isWide && filled(row) === 1 && Boolean(row[0]) && (columns.length > 1 || /[\d:]/.test(name));
    const isLabel = NOT_A_PUPIL.test(nameKey(name)) || !/[\p{L}\p{N}]/u.test(name);
    const said = reading === undefined ? '' : row[reading];
    return name ? [{ name, ...(said && { reading: said }), isPupil: !isHeadingAgain && !isNote && !isLabel }] : [];
  });
}
