import { HEADINGS, type Cell, type Heading } from '../../../core/engine/grid.ts';
import type { Point } from '../../../stage/art.ts';
import { middleOf } from './scenery.ts';

/** How the turtle stands. */
export interface Pose extends Point {
  /** Clockwise from north, in degrees. */
  readonly angle: number;
  /** Without one, it smiles and looks where it is going. */
  readonly face?: 'happy' | 'dizzy' | 'puzzled' | 'startled';
  /** How high it is, from 0 to 1. */
  readonly lift?: number;
  /** From -1 to 1, which flippers are forward. */
  readonly stride?: number;
  /** From 0 to 1, how far all the flippers are thrown up. */
  readonly cheer?: number;
  /** How far the head is out: 1 as usual, 0 in the shell. */
  readonly neck?: number;
  readonly size?: number;
}

export interface Part extends Point {
  readonly art: string;
  readonly angle: number;
  readonly scale: number;
  /** Flipped top to bottom. */
  readonly flipped?: boolean;
}

const angleOf = (heading: Heading): number => HEADINGS.indexOf(heading) * 90;

export const standing = (turtle: Cell & { readonly facing: Heading }): Pose => ({
  ...middleOf(turtle),
  angle: angleOf(turtle.facing),
});

/** The point so far ahead of a pose, and so far to its right. */
export function ahead({ x, y, angle }: Pose, forward: number, right = 0): Point {
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  return { x: x + sin * forward + cos * right, y: y - cos * forward + sin * right };
}

/** The pieces of the turtle in a pose, lowest first. The view and the picture both build it from these. */
export function partsOf(pose: Pose): Part[] {
  const { angle, face, lift = 0, stride = 0, cheer = 0, neck = 1, size = 1 } = pose;
  const scale = size * (1 + lift * 0.3);
  const body = { ...pose, y: pose.y - lift * 30 };
  const part = (art: string, forward: number, right: number, turn: number, grown = 1): Part => ({
    art,
    ...ahead(body, forward * scale, right * scale),
    angle: turn,
    scale: scale * grown,
  });
  const flipper = (side: 1 | -1, forward: number, sweep: number, grown: number): Part => ({
    ...part('flipper', forward, side * 19, angle + (side < 0 ? 180 : 0) + side * sweep, grown),
    flipped: side < 0,
  });
  const swing = stride * 28;
  return [
    { art: 'shadow', x: pose.x + 2, y: pose.y + 7, angle: 0, scale: size * (1 - lift * 0.3) },
    flipper(1, -25, 40 - swing - cheer * 25, 0.8),
    flipper(-1, -25, 40 + swing - cheer * 25, 0.8),
    flipper(1, 3, -18 + swing - cheer * 30, 1),
    flipper(-1, 3, -18 - swing - cheer * 30, 1),
    part('shell', -10, 0, angle),
    part(face ?? HEADINGS[((Math.round(angle / 90) % 4) + 4) % 4]!, 12 + neck * 16, 0, stride * 5, 0.8 + neck * 0.2),
  ];
}
