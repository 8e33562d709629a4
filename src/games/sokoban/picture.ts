import type { Cell } from '../../core/engine/grid.ts';
import { svgOf } from '../../stage/art.ts';
import type { Picture } from '../../stage/picture.ts';
import { svgOfPieces } from '../../stage/pieces.ts';
import { boundsOf, centreOf, cratesOf, Jetty } from './art/jetty.ts';
import { ART, COLOURS, SQUARE, type ArtName } from './art/pieces.ts';
import { widthOf } from './tiles.ts';
import type { World } from './world.ts';

/** Past this many squares none could be made out, and the picture is only the walls. */
const MOST_IN_DETAIL = 3000;

export const picture: Picture<World> = (world) => {
  const box = boundsOf(world);
  const isLarge = widthOf(world.rows) * world.rows.length > MOST_IN_DETAIL;
  const water = `<path d="M${box.x} ${box.y}h${box.width}v${box.height}H${box.x}z" fill="${COLOURS.water}"/>`;
  return svgOf(box, water + (isLarge ? outline(world) : detail(world)));
};

function detail(world: World): string {
  const jetty = new Jetty(world);
  const layers: [ArtName, Cell][][] = [];
  const width = widthOf(world.rows);
  for (let y = 0; y < world.rows.length; y++) {
    for (let x = 0; x < width; x++) {
      jetty.artAt({ x, y }).forEach((art, layer) => art && (layers[layer] ??= []).push([art, { x, y }]));
    }
  }
  const pieces = layers.flat();
  for (const { art, cell } of cratesOf(world.rows)) pieces.push([art, cell]);
  pieces.push([world.loose ? 'south' : 'cheer', world.player]);
  return svgOfPieces(
    ART,
    pieces.map(([art, cell]) => ({ art, ...centreOf(cell) })),
  );
}

function outline({ rows }: World): string {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return `<path transform="scale(${SQUARE})" d="${runs.join('')}" stroke="${COLOURS.deck}"/>`;
}
