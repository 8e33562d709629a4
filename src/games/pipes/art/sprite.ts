import type { Art, Box } from '../../../stage/art.ts';
import { ENEMY_ART } from './enemies.ts';
import { HERO_ART } from './heroes.ts';
import { SCENERY_ART } from './scenery.ts';
import { THING_ART } from './things.ts';

export const ART: Readonly<Record<string, Art>> = { ...SCENERY_ART, ...HERO_ART, ...ENEMY_ART, ...THING_ART };

/** The whole world, in pixels. */
export const SCREEN: Box = { x: 0, y: 0, width: 288, height: 256 };

/** A piece of `ART` with its centre at a pixel. The picture and the view draw the same lists of these. */
export interface Sprite {
  readonly art: string;
  readonly x: number;
  readonly y: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}
