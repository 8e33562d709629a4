import { svgOf } from '../../stage/art.ts';
import type { Picture } from '../../stage/picture.ts';
import { svgOfPieces, type Piece } from '../../stage/pieces.ts';
import { ART } from './art/index.ts';
import { boundsOf, figurePieces, stripPieces } from './art/layout.ts';
import { sceneryAt } from './art/scenery.ts';
import { NIGHT } from './art/town.ts';
import { centreOf } from './streets.ts';
import type { Town, World } from './world.ts';

function sceneryPieces(town: Town): Piece[] {
  const layers: Piece[][] = [];
  for (let y = 0; y < town.rows.length; y++) {
    for (let x = 0; x < town.rows[y]!.length; x++) {
      sceneryAt(town, { x, y }).forEach(
        (art, layer) => art && (layers[layer] ??= []).push({ art, ...centreOf({ x, y }) }),
      );
    }
  }
  return layers.flat();
}

export const picture: Picture<World> = (world) => {
  const box = boundsOf(world);
  const sky = `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" fill="${NIGHT}"/>`;
  const pieces = [...sceneryPieces(world.town), ...figurePieces(world, false), ...stripPieces(world)];
  return svgOf(box, sky + svgOfPieces(ART, pieces));
};
