// From the text of a class list to its cells.
import Papa from 'papaparse';
import { decodeText } from '../../../core/input/files/decode.ts';
import { checkPlainText, lineAt } from '../../../core/input/files/plain-text.ts';
import { refuse } from '../../../core/input/input-error.ts';
import { tidyName } from '../../../core/input/names.ts';
import { texts } from '../texts.ts';
import { headingsIn } from './words.ts';

const MOST_PUPILS = 2000;
export const MOST_LIST_BYTES = 2_000_000;
/** Headings come within this many rows of the top. */
export const TOP = 20;

/** Labels that `TextDecoder` knows. */
export const ENCODINGS = [
  'utf-8',
  'shift_jis',
  'windows-1252',
  'utf-16le',
  'utf-16be',
  'euc-jp',
  'euc-kr',
  'gb18030',
  'big5',
  'windows-1250',
  'windows-1251',
] as const;

export type TextTable = readonly (readonly string[])[];

const SEPARATORS = ['\t', ';', ',', '|'];
const ADDRESS = / ?<[^<>@\s]+@[^<>\s]+>/g;

export const filled = (row: readonly string[]): number => row.filter(Boolean).length;
export const median = (counts: readonly number[]): number => counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 0;

function checkSize(size: number): void {
  if (size > MOST_LIST_BYTES) refuse(texts('listTooLarge', { megabytes: MOST_LIST_BYTES / 1e6 }));
}

/** The text of a list's file. `wrongEncoding` is the refusal if it is in another, and says how to choose that. */
export function decodeList(bytes: Uint8Array, encoding: string, wrongEncoding = texts('wrongEncoding')): string {
  checkSize(bytes.length);
  return decodeText(bytes, encoding, { encoding: wrongEncoding, officeFile: texts('workbook') });
}

/** The cells of a list. Empty rows are left out. */
export function readTable(text: string): TextTable {
  checkSize(text.length);
  checkPlainText(text, { encoding: texts('wrongEncoding'), officeFile: texts('workbook') });
  if (text.includes('\ufffd')) refuse(texts('lostLetters', { line: lineAt(text, text.indexOf('\ufffd')) }));
  const typed = text.replace(/^\ufeff?("?sep=."?\s*\n)?/, '').replace(/\r\n?/g, '\n');
  const rows = isAddressList(typed) ? addressees(typed) : rowsIn(typed.replace(ADDRESS, ''));
  if (rows.length > MOST_PUPILS + TOP) refuse(texts('tooManyPupils', { limit: MOST_PUPILS }));
  if (!rows.length) refuse(texts('emptyList'));
  // A cell may hold many names, and `tidyName` keeps no more than one is allowed.
  return rows.map((row) => row.map((cell) => cell.split(/[,，]/).map(tidyName).join(', ').trim()));
}

/** Whether it was copied from the "To" field of an email: `Ada Okafor <ada@example.org>; …`. */
const isAddressList = (text: string): boolean =>
  /^\s*(to|b?cc):.*@/i.test(text) ||
  /@[^<>\s]+> *[,;] *[^<>@\n\t]{0,120}(\n[ \t][^<>@\n]{0,60})?<[^<>@\s]+@/.test(text.replace(/^.*\t.*$/gm, ''));

function addressees(text: string): string[][] {
  const unfolded = text.replace(/\n[ \t]+/g, ' ').replace(/^\s*(to|b?cc):/gim, '');
  const entries = unfolded.replace(ADDRESS, '\n').split(/[\n;]|(?<=@[\w.-]+),/);
  return entries.map((entry) => [entry.replace(/^[\s,"']+|[\s,"']+$/g, '')]).filter(([name]) => name);
}

function rowsIn(text: string): string[][] {
  const delimiter = delimiterOf(text);
  const { data, errors } = parse(text, delimiter ?? '\t');
  const broken = errors.find(({ code }) => code === 'MissingQuotes');
  if (broken) refuse(texts('openQuote', { line: lineAt(text, broken.index ?? 0) }));
  // Japanese has a comma for lists, which never stands inside a name.
  return delimiter ? data : data.flatMap((row) => row.flatMap((cell) => cell.split('、')).map((cell) => [cell]));
}

const parse = (text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, preview, skipEmptyLines: 'greedy' });

/** None for a list of one column. Papa's own guess is misled by a title above the table, and by "Surname, Given". */
function delimiterOf(text: string): string | undefined {
  const samples = SEPARATORS.map((delimiter) => parse(text, delimiter, 5 * TOP).data);
  const widths = samples.map((rows) =>
    Math.max(0, ...rows.slice(0, TOP).map((row) => (headingsIn(row.map(tidyName)) ? row.length : 0))),
  );
  const widest = Math.max(...widths);
  if (widest > 1) return SEPARATORS[widths.indexOf(widest)];
  const isSurnameList = text.split('\n').every((line) => /^[^,;\t|]*(, [JS]r\.?)?(, [^,;\t|@\d]+)?$/.test(line));
  return isSurnameList
    ? undefined
    : SEPARATORS.find((_, index) => median(samples[index]!.map((row) => row.length)) > 1);
}
