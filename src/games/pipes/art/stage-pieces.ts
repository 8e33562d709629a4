import { cellsWith, type Cell } from '../../../core/engine/grid.ts';
import type { ArtPiece } from '../../../stage/pieces.ts';
import { COLUMNS, isSolid, PIXEL, type Rows } from '../physics.ts';
import { waveNumber, type World } from '../world.ts';
import { ART, SCREEN } from './index.ts';
import { PIPE_COLOURS } from './scenery.ts';
import { inStrips } from './strips.ts';

const centre = ({ x, y }: Cell): Cell => ({ x: x * 8 + 4, y: y * 8 + 4 });

/** The sky, with its grid shifted so that the hero starts in the middle of a square, and all that never moves. */
export function fixedPieces({ board: { rows }, charges }: World): ArtPiece[] {
  const shift = cellsWith(rows, '1')[0]!.x % 2 ? -12 : -4;
  const blockAt = ({ x, y }: Cell): string => (isSolid(rows[y - 1]?.[x]) ? 'block' : 'ledge');
  return inStrips(
    [
      { art: 'sky', x: 152 + shift, y: SCREEN.height / 2 },
      ...cellsWith(rows, '#').map((cell) => ({ art: blockAt(cell), ...centre(cell) })),
      ...cellsWith(rows, 'u').map((cell) => ({ art: 'drain', ...centre(cell), y: centre(cell).y + 1 })),
      ...cellsWith(rows, 'p').map((cell) => ({ art: charges ? 'power' : 'spent', ...centre(cell) })),
      ...cellsWith(rows, 'p').flatMap((cell) => bolts(rows, cell, charges)),
    ],
    ART,
  );
}

/** A bolt for each charge, in the middle of the power block whose top left tile this is. */
function bolts(rows: Rows, { x, y }: Cell, charges: number): ArtPiece[] {
  if (rows[y]![x - 1] === 'p' || rows[y - 1]?.[x] === 'p') return [];
  const width = /^p+/.exec(rows[y]!.slice(x))![0].length;
  const height = rows[y + 1]?.[x] === 'p' ? 2 : 1;
  const count = Math.min(charges, width);
  return Array.from({ length: count }, (_, index) => ({
    art: 'bolt',
    x: x * 8 + (width - count + 1) * 4 + index * 8,
    y: y * 8 + height * 4,
  }));
}

export const pipeColourOf = (world: World): number => (waveNumber(world) - 1) % PIPE_COLOURS.length;

/** The pipe tiles at rest, in reading order. */
export function pipeTiles(world: World): ArtPiece[] {
  const { rows } = world.board;
  return cellsWith(rows, '=').map((cell) => {
    const endsAt = (side: number): boolean => rows[cell.y]![(cell.x + side + COLUMNS) % COLUMNS] !== '=';
    const art = `${endsAt(-1) || endsAt(1) ? 'pipeEnd' : 'pipe'}${pipeColourOf(world)}`;
    return { art, ...centre(cell), mirrored: endsAt(1) };
  });
}

/** How many pixels above its place a pipe tile is. */
function liftOf({ ripples }: World, { x, y }: ArtPiece): number {
  const ripple = ripples.find((cell) => cell.x * 8 + 4 === x && cell.y * 8 + 4 === y);
  return ripple ? Math.round(ripple.lift / PIXEL) : 0;
}

/** The pipes as they are now, with the thrown tiles in the air and all of them `shake` pixels lower. */
export const pipePieces = (world: World, tiles: readonly ArtPiece[], shake = 0): ArtPiece[] =>
  inStrips(
    tiles.map((tile) => ({ ...tile, y: tile.y + shake - liftOf(world, tile) })),
    ART,
  );
