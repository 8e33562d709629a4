import type { Picture } from '../../stage/picture.ts';
import { actorPieces } from './art/actor-pieces.ts';
import { SCREEN } from './art/index.ts';
import { panelPieces } from './art/panel-pieces.ts';
import { fixedPieces, pipePieces, pipeTiles } from './art/stage-pieces.ts';
import { stillOf } from './art/still.ts';
import type { World } from './world.ts';

export const picture: Picture<World> = (world) =>
  stillOf(SCREEN, [
    ...fixedPieces(world),
    ...pipePieces(world, pipeTiles(world)),
    ...actorPieces(world, true),
    ...panelPieces(world),
  ]);
