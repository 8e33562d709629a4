import type { Cell } from '../../../core/engine/grid.ts';
import type { House } from '../board.ts';
import { HOUSE, STREET } from '../streets.ts';
import type { Town } from '../world.ts';
import { PAINT_COUNT, type End } from './town.ts';

/** A number that looks like chance, and is always the same for a square. */
export const scatter = ({ x, y }: Cell): number => (Math.imul(x * 7919 + y * 104_729 + 17, 0x9e3779b1) >>> 12) % 1000;

/** The art on a square, lowest layer first. Beyond the town lies a dark wood. */
export function sceneryAt({ rows, houses }: Town, cell: Cell): (string | null)[] {
  const { x, y } = cell;
  const tile = rows[y]?.[x];
  if (!tile) return y >= 0 && scatter(cell) % 3 === 0 ? ['wood'] : [];
  const street = `street-${(x + y) % 2}`;
  if (tile === STREET) return [street];
  const isSnowy = (other: string | undefined): boolean => other !== undefined && other !== STREET;
  return [
    street,
    'snow',
    isSnowy(rows[y]![x + 1]) ? 'snow-across' : null,
    isSnowy(rows[y + 1]?.[x]) ? 'snow-down' : null,
    tile === HOUSE ? housePart(houses, cell) : 'tree',
  ];
}

function housePart(houses: readonly House[], cell: Cell): string {
  const [row, column] = [cell.y + 1, cell.x + 1];
  const house = houses.find(
    (it) => row >= it.row && row < it.row + it.height && column >= it.column && column < it.column + it.width,
  );
  if (!house || house.height === 1) return `cottage-${scatter(cell) % PAINT_COUNT}`;
  const [isLeft, isRight] = [column === house.column, column === house.column + house.width - 1];
  const end: End = isLeft ? (isRight ? 'both' : 'left') : isRight ? 'right' : 'middle';
  const storey = row === house.row ? 'roof' : row === house.row + house.height - 1 ? 'downstairs' : 'upstairs';
  return `${storey}-${end}-${scatter({ x: house.column, y: house.row }) % PAINT_COUNT}`;
}
