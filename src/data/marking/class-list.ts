// Reads a class list as schools' systems export it, or as a teacher types it. It guesses, and the teacher confirms.
import { nameKey, tidyName } from '../../core/input/names.ts';
import { cellsOf, columnsOf, SUFFIX, type ListLayout } from './class-list/layout.ts';
import { filled, median, type TextTable } from './class-list/table.ts';
import { isLabel, isStanding, rulesOut } from './class-list/words.ts';
import type { Named } from './match.ts';

export { cellsOf, guessLayout, type ListLayout } from './class-list/layout.ts';
export { decodeList, ENCODINGS, MOST_LIST_BYTES, readTable, type TextTable } from './class-list/table.ts';

export interface ClassListLine extends Omit<Named, 'id'> {
  /** False for a row such as "Points Possible", or a teacher's. */
  readonly isPupil: boolean;
  /** What the list says of someone who is left out for it, such as "teacher". */
  readonly standing?: string;
}

/** "Okafor, Ada" is Ada Okafor, and "King, Jr., Martin" is Martin King, Jr. */
function inSpokenOrder(name: string): string {
  const [, family, given] = /^(.+), ?([^,]+)$/.exec(name) ?? [];
  return family && !SUFFIX.test(given!) ? `${given} ${family}` : name;
}

/** Without the number or bullet of a list, a comma at its end, or what a video meeting adds. */
const nameIn = (cell: string): string =>
  tidyName(inSpokenOrder(cell.replace(/^(\d+[.)]|[•*-]) |[,;]$| \((guest|unverified|external)\)$/gi, '')));

/** A line for each row under the headings that has anything in its name columns, or for each cell. */
export function linesOf(table: TextTable, layout: ListLayout): ClassListLine[] {
  const { headings, name: columns, reading, unknownHeadings = 0 } = layout;
  const rows = table.slice(headings + 1);
  if (layout.isNameToCell) {
    const names = cellsOf(rows).flatMap((row) => row.map((cell) => nameIn(cell.replace(/^(and|&) /, ''))));
    return names.map((name) => ({ name, isPupil: !isLabel(name) }));
  }
  const heading = table[headings] ?? [];
  const isWide = median(rows.map(filled)) > 2;
  const standings = columnsOf(table).filter(
    (column) =>
      !columns.includes(column) &&
      isStanding(
        heading[column] ?? '',
        rows.map((row) => row[column] ?? ''),
      ),
  );
  const isHeadingAgain = (row: readonly string[]): boolean =>
    columns.every((column) => row[column] === heading[column]);
  // A report may go on to another table of the same people, as of when each came and left.
  const nextTable = rows.findIndex((row) => filled(row) > 1 && isHeadingAgain(row) && String(row) !== String(heading));
  const listed = new Set<string>();

  return rows.flatMap((row, index) => {
    const parts = columns.map((column) => row[column] ?? '');
    const name = parts.length > 1 ? tidyName(parts.join(' ')) : nameIn(parts[0]!);
    if (!name || (nextTable >= 0 && index > nextTable && listed.has(nameKey(name)))) return [];
    listed.add(nameKey(name));
    const isHeading = index < unknownHeadings || isHeadingAgain(row);
    const isNote = isWide && filled(row) === 1 && Boolean(row[0]) && (columns.length > 1 || /[\d:]/.test(row[0]!));
    const standing = standings.map((column) => row[column] ?? '').find(rulesOut);
    const said = reading === undefined ? '' : row[reading];
    const isPupil = !isHeading && !isNote && !isLabel(name) && !standing;
    return [{ name, ...(said && { reading: said }), isPupil, ...(standing && { standing }) }];
  });
}
