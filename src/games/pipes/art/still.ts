import { svgOf, type Box } from '../../../stage/art.ts';
import { svgOfPieces, type ArtPiece } from '../../../stage/pieces.ts';
import { ART } from './index.ts';

/** A whole `<svg>` of what is inside `box`, which starts at (0, 0). The inner one clips what wraps round the sides. */
export const stillOf = (box: Box, pieces: readonly ArtPiece[]): string =>
  svgOf(
    box,
    `<svg width="${box.width}" height="${box.height}" shape-rendering="crispEdges">${svgOfPieces(ART, pieces)}</svg>`,
  );
