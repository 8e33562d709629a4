import Papa from 'papaparse';
import type { Phrase } from '../../core/text/catalogue.ts';
import type { MarkRow } from './sheet.ts';
import { texts } from './texts.ts';

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would work out, in either width. Papa's own pattern misses a cell with a line break in it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** The marks as a spreadsheet: a row for each pupil, with totals and then three columns for each of `titles`. */
export function csvOf(rows: readonly MarkRow[], titles: readonly Phrase[], lang: string): string {
  const totals = (['name', 'handedIn', 'solved', 'stars', 'tries', 'hints', 'stuckOn'] as const).map((key) =>
    texts(key),
  );
  const perLevel = titles.flatMap((title, index) =>
    (['stars', 'tries', 'hints'] as const).map((what) =>
      texts('column', { number: index + 1, title, what: texts(what) }),
    ),
  );
  const lines = rows.map(({ pupil, hasHandedIn, cells, solved, stars, tries, hints }) => [
    pupil.name,
    texts(hasHandedIn ? 'yes' : 'no')(lang),
    ...[solved, stars, tries, hints].map((count) => (hasHandedIn ? count : '')),
    titles.flatMap((title, column) => (cells[column]!.isStuck ? title(lang) : [])).join('; '),
    ...cells.flatMap<string | number>((cell) => (cell.tries ? [cell.stars, cell.tries, cell.hints] : ['', '', ''])),
  ]);
  const header = [...totals, ...perLevel].map((phrase) => phrase(lang));
  // Where Excel splits at semicolons, only the quotes keep the rest of a name from being a cell of its own.
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...lines], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
