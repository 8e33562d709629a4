import * as v from 'valibot';
import type { Phrase } from '../text/catalogue.ts';
import { quoted, refuse } from './input-error.ts';
import { checked, spelledAs } from './json.ts';
import { LIMITS } from './limits.ts';
import { texts } from './texts.ts';

/** The place of a square in a message, counted from 1. */
export const squareAt = (x: number, y: number): Phrase => texts('square', { row: y + 1, column: x + 1 });

export function checkBoardSize(width: number, height: number): void {
  if (Math.max(width, height) > LIMITS.boardSide) {
    refuse(texts('boardTooLarge', { width, height, limit: LIMITS.boardSide }));
  }
}

/**
 * Reads a rectangle of one-character `tiles`, none of which is a space.
 * Empty rows, spaces, letter case and full-width characters make no difference.
 */
export function readGrid(value: unknown, tiles: string): string[] {
  const typed = checked(v.array(v.string()), value);
  const rows = typed.map((row) => row.normalize('NFKC').replace(/\s/g, '')).filter(Boolean);
  const width = rows[0]?.length ?? refuse(texts('emptyBoard'));
  checkBoardSize(width, rows.length);
  const known = [...tiles];
  const stranger = new RegExp(`[^${tiles.replace(/[\\\]^-]/g, '\\$&')}]`, 'gu');
  return rows.map((typedRow, y) => {
    const row = typedRow.replace(
      stranger,
      (tile, x: number) =>
        spelledAs(tile, known) ??
        refuse(texts('notATile', { tile: quoted(tile), tiles: known.join(' ') }), squareAt(x, y)),
    );
    if (row.length !== width) refuse(texts('raggedRow', { row: y + 1, length: row.length, width }));
    return row;
  });
}
