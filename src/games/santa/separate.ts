import type { Heading } from '../../core/engine/grid.ts';

export interface CollisionBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Separation {
  /** What to add to the mover's position. One of the two is 0. */
  readonly x: number;
  readonly y: number;
  /** The side of the obstacle that was hit. */
  readonly side: Heading;
}

/** The shortest way out of `obstacle` for `mover`, or null if they do not overlap. Touching is not overlapping. */
export function separate(mover: CollisionBox, obstacle: CollisionBox): Separation | null {
  const west = mover.right - obstacle.left;
  const east = obstacle.right - mover.left;
  const north = mover.bottom - obstacle.top;
  const south = obstacle.bottom - mover.top;
  const shortest = Math.min(west, east, north, south);
  if (shortest <= 0) return null;
  if (shortest === west) return { x: -west, y: 0, side: 'west' };
  if (shortest === east) return { x: east, y: 0, side: 'east' };
  return shortest === north ? { x: 0, y: -north, side: 'north' } : { x: 0, y: south, side: 'south' };
}
