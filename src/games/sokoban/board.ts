import * as v from 'valibot';
import { cellsWith, HEADINGS, neighbour, type Cell } from '../../core/engine/grid.ts';
import { checkBoardSize, squareAt } from '../../core/input/grid.ts';
import { quoted, refuse } from '../../core/input/input-error.ts';
import { checked } from '../../core/input/json.ts';
import { frozenBoxes } from './stuck.ts';
import { texts } from './texts.ts';
import { BOXES, GOALS, PLAYERS, spread, tileAt, widthOf, type Rows } from './tiles.ts';

/** The other spellings that published boards use. */
const SPELLINGS: Readonly<Record<string, string>> = { '-': ' ', _: ' ', p: '@', P: '+', b: '$', B: '*' };

/** Checks a board, and gives it with one spelling of each tile and no empty margin. */
export function readBoard(value: unknown): Rows {
  const rows = withoutMargin(checked(v.array(v.string()), value).map(respelled));
  checkBoardSize(widthOf(rows), rows.length);
  rows.forEach((row, y) => {
    const stranger = /[^ #@+$*.]/u.exec(row);
    if (stranger) refuse(texts('notATile', { tile: quoted(stranger[0]) }), squareAt(stranger.index, y));
  });
  const [player, second] = cellsWith(rows, PLAYERS);
  if (!player) refuse(texts('noPlayer'));
  if (second) refuse(texts('secondPlayer'), squareAt(second.x, second.y));
  const [boxes, goals] = [cellsWith(rows, BOXES).length, cellsWith(rows, GOALS).length];
  if (boxes !== goals) {
    refuse(texts('unequal', { boxes: texts('boxes', { count: boxes }), goals: texts('goals', { count: goals }) }));
  }
  if (!boxes) refuse(texts('noBox'));
  checkWall(rows, player);
  return rows;
}

const respelled = (row: string): string =>
  row
    .normalize('NFKC')
    .replace(/[-_pPbB]/g, (tile) => SPELLINGS[tile]!)
    .trimEnd();

function withoutMargin(typed: Rows): Rows {
  const rows = typed.slice(typed.findIndex(Boolean), typed.findLastIndex(Boolean) + 1);
  const indent = rows.reduce((least, row) => (row ? Math.min(least, row.search(/\S/)) : least), Infinity);
  return rows.map((row) => row.slice(indent));
}

/** The player must be walled in. Some authors build part of the wall from boxes on goals, which will do if they cannot move. */
function checkWall(rows: Rows, player: Cell): void {
  const frozen = frozenBoxes(rows);
  const isOutside = ({ x, y }: Cell): boolean => rows[y]?.[x] === undefined;
  const enter = (cell: Cell): boolean => {
    if (tileAt(rows, cell) === '*' && frozen.has(cell)) return false;
    if (HEADINGS.some((heading) => isOutside(neighbour(cell, heading)))) refuse(texts('gap'), squareAt(cell.x, cell.y));
    return true;
  };
  enter(player);
  spread(rows, [player], enter);
}
