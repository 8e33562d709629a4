import type { Picture } from '../../stage/picture.ts';
import { actorSprites } from './art/actor-sprites.ts';
import { panelSprites } from './art/panel-sprites.ts';
import { SCREEN } from './art/sprite.ts';
import { fixedSprites, liftOf, pipeSprites } from './art/stage-sprites.ts';
import { stillOf } from './art/still.ts';
import type { World } from './world.ts';

export const picture: Picture<World> = (world) =>
  stillOf(SCREEN, [
    ...fixedSprites(world),
    ...pipeSprites(world).map((tile) => ({ ...tile, y: tile.y - liftOf(world, tile) })),
    ...actorSprites(world, true),
    ...panelSprites(world),
  ]);
