import { neighbour, turned, type Cell } from '../../../core/engine/grid.ts';
import { standing, type Pose } from '../../../games/turtle/art/pose.ts';
import { middleOf } from '../../../games/turtle/art/scenery.ts';
import { curveAt } from '../curve.ts';
import type { WalkWorld } from '../walk.ts';

/** At this size the turtle is narrower than a square, whichever way it faces. */
export const TURTLE_SIZE = 0.9;

const behind = ({ turtle }: WalkWorld): Cell => neighbour(turtle, turned(turned(turtle.facing, 'left'), 'left'));

function poseOn(route: readonly Cell[], along: number): Pose {
  const point = curveAt(route, along);
  return { ...middleOf(point), angle: point.angle, size: TURTLE_SIZE };
}

/** In the middle of its square or, on a route, where the curve passes through it. */
export function poseIn(world: WalkWorld): Pose {
  const { turtle, next } = world;
  return next
    ? poseOn([behind(world), turtle, neighbour(turtle, next)], 1)
    : { ...standing(turtle), size: TURTLE_SIZE };
}

/** Part of the way from one square to the next. A turtle that was not already going that way swings round first. */
export function poseBetween(before: WalkWorld, after: WalkWorld, time: number): Pose {
  const lead = before.next === after.turtle.facing ? [behind(before)] : [];
  const nextLink = after.next ? [neighbour(after.turtle, after.next)] : [];
  const pose = poseOn([...lead, before.turtle, after.turtle, ...nextLink], lead.length + time);
  const swing = lead.length ? 0 : ((poseIn(before).angle - pose.angle + 900) % 360) - 180;
  return { ...pose, angle: pose.angle + swing * Math.max(0, 1 - time * 2), stride: Math.sin(time * 2 * Math.PI) };
}
