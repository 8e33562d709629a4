import Papa from 'papaparse';
import type { Level } from '../../core/engine/level.ts';
import { titleOf } from '../../core/text/localized.ts';
import { isProjectLevel, stageOf, type ProjectWork } from './class-projects.ts';
import type { MarkCell, MarkRow } from './sheet.ts';
import { texts } from './texts.ts';

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would work out, in either width. Papa's own pattern misses a cell with a line break in it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** What it would take for a date or a time, such as the mark 8/10. */
const DATE = /^\s*\p{Nd}+(?:\s*[/:\-／：－]\s*\p{Nd}+)+\s*$/u;
const NOT_TEXT = new RegExp(`${FORMULA.source}|${DATE.source}`, 'u');

const TOTALS = ['name', 'handedIn', 'solved', 'stars', 'tries', 'hints', 'stuckOn'] as const;
const OF_PUZZLE = ['stars', 'tries', 'hints'] as const;
const OF_PROJECT = ['project', 'mark', 'comment'] as const;

type Line = (string | number)[];

function csvText(lines: Line[]): string {
  // Where Excel splits at semicolons, only the quotes keep the rest of a name from being a cell of its own.
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `${BYTE_ORDER_MARK}${Papa.unparse(lines, { escapeFormulae: NOT_TEXT, quotes })}\r\n`;
}

function projectFields(work: ProjectWork, lang: string): Line {
  const stage = stageOf(work);
  return [stage ? texts(stage)(lang) : '', work.feedback?.mark ?? '', work.feedback?.comment ?? ''];
}

function fieldsOf({ work, stars, tries, hints }: MarkCell, lang: string): Line {
  if (work) return projectFields(work, lang);
  return tries ? [stars, tries, hints] : ['', '', ''];
}

/** The marks as a spreadsheet: a row for each pupil, with totals and then three columns for each level. */
export function csvOf(
  rows: readonly MarkRow[],
  levels: readonly Pick<Level, 'id' | 'title' | 'kind'>[],
  lang: string,
): string {
  const perLevel = levels.flatMap((level, index) =>
    (isProjectLevel(level) ? OF_PROJECT : OF_PUZZLE).map((what) =>
      texts('column', { number: index + 1, title: titleOf(level), what: texts(what) }),
    ),
  );
  const header = [...TOTALS.map((key) => texts(key)), ...perLevel].map((phrase) => phrase(lang));
  const lines = rows.map(({ pupil, hasHandedIn, cells, solved, stars, tries, hints }) => [
    pupil.name,
    texts(hasHandedIn ? 'yes' : 'no')(lang),
    ...[solved, stars, tries, hints].map((count) => (hasHandedIn ? count : '')),
    levels.flatMap((level, column) => (cells[column]!.isStuck ? titleOf(level)(lang) : [])).join('; '),
    ...cells.flatMap((cell) => fieldsOf(cell, lang)),
  ]);
  return csvText([header, ...lines]);
}

/** Projects as a spreadsheet, with a row for each. */
export function projectsCsvOf(
  projects: readonly { readonly name: string; readonly title: string; readonly work: ProjectWork }[],
  lang: string,
): string {
  const header = (['name', 'title', ...OF_PROJECT] as const).map((key) => texts(key)(lang));
  return csvText([header, ...projects.map(({ name, title, work }) => [name, title, ...projectFields(work, lang)])]);
}
