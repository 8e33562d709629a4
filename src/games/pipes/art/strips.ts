// A frame costs by the image, so tiles that lie side by side are drawn as a few long strips.
import type { Art } from '../../../stage/art.ts';
import type { ArtPiece } from '../../../stage/pieces.ts';

/** In tiles, longest first. */
const LENGTHS = [18, 6, 2];
const TILE = 8;

/** Each of `tiles`, and strips of it in every length. */
export function withStrips(tiles: Record<string, Art>): Record<string, Art> {
  const strips = Object.entries(tiles).flatMap(([name, { height, svg }]) =>
    LENGTHS.map((length) => {
      const copies = Array.from({ length }, (_, index) => `<g transform="translate(${index * TILE})">${svg}</g>`);
      return [`${name}x${length}`, { width: length * TILE, height, svg: copies.join('') }];
    }),
  );
  return { ...tiles, ...Object.fromEntries(strips) };
}

/** Tiles in reading order, with each run of the same art joined up where `sheet` has a strip of it. */
export function inStrips(tiles: readonly ArtPiece[], sheet: Readonly<Record<string, Art>>): ArtPiece[] {
  const pieces: ArtPiece[] = [];
  for (let index = 0; index < tiles.length;) {
    const first = tiles[index]!;
    const continues = (tile: ArtPiece | undefined, run: number): boolean =>
      tile?.art === first.art && tile.y === first.y && tile.x === first.x + run * TILE;
    let run = 1;
    while (continues(tiles[index + run], run)) run++;
    const length = LENGTHS.find((length) => length <= run && sheet[`${first.art}x${length}`]);
    pieces.push(length ? { art: `${first.art}x${length}`, x: first.x + ((length - 1) * TILE) / 2, y: first.y } : first);
    index += length ?? 1;
  }
  return pieces;
}
