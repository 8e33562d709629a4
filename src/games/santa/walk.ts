import type { Input } from '../../core/engine/game.ts';
import type { Heading } from '../../core/engine/grid.ts';
import { separate, type CollisionBox, type Separation } from './separate.ts';
import { isWall, SQUARE, type Point } from './streets.ts';

/** From Santa's middle to his side. He is well under a square wide, so that he fits into a street without aiming. */
const HALF = 18;
const SPEED = 4;
const DIAGONAL_SPEED = 3;
/** How far to either side Santa looks for a way round what stops him. */
const CORNER_REACH = 36;

export const TICKS_A_SQUARE = SQUARE / SPEED;

export interface Walker extends Point {
  readonly facing: Heading;
}

export interface Stride {
  readonly to: Walker;
  /** The side of the wall that was hit, if one was. */
  readonly side: Heading | null;
}

export const boxAround = ({ x, y }: Point): CollisionBox => ({
  left: x - HALF,
  top: y - HALF,
  right: x + HALF,
  bottom: y + HALF,
});

/** One tick of walking: he slides along a wall met at a slant, and steps round a corner that he only just missed. */
export function walk(rows: readonly string[], from: Walker, input: Input): Stride {
  const east = Number(input.includes('east')) - Number(input.includes('west'));
  const south = Number(input.includes('south')) - Number(input.includes('north'));
  if (!east && !south) return { to: from, side: null };

  const speed = east && south ? DIAGONAL_SPEED : SPEED;
  const facing = east ? (east > 0 ? 'east' : 'west') : south > 0 ? 'south' : 'north';
  let to = { x: from.x + east * speed, y: from.y + south * speed };
  let side: Heading | null = null;
  for (let out = wayOut(rows, to); out; out = wayOut(rows, to)) {
    to = { x: to.x + out.x, y: to.y + out.y };
    side = out.side;
  }
  if (to.x === from.x && to.y === from.y && speed === SPEED) to = towardsOpening(rows, from, east, south) ?? to;
  return { to: { x: to.x, y: to.y, facing }, side };
}

/**
 * The way out of the wall that Santa is furthest into. Taking that one first keeps him from catching on the joint
 * between two houses, where the shortest way out of the other would be sideways.
 */
function wayOut(rows: readonly string[], at: Point): Separation | null {
  const box = boxAround(at);
  let deepest: CollisionBox | null = null;
  let most = 0;
  for (let y = Math.floor(box.top / SQUARE); y * SQUARE < box.bottom; y++) {
    for (let x = Math.floor(box.left / SQUARE); x * SQUARE < box.right; x++) {
      if (!isWall(rows, x, y)) continue;
      const wall = { left: x * SQUARE, top: y * SQUARE, right: (x + 1) * SQUARE, bottom: (y + 1) * SQUARE };
      const area = sharedArea(box, wall);
      if (area > most) [deepest, most] = [wall, area];
    }
  }
  return deepest && separate(box, deepest);
}

const sharedArea = (a: CollisionBox, b: CollisionBox): number =>
  (Math.min(a.right, b.right) - Math.max(a.left, b.left)) * (Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** One step sideways, towards the nearest place where the way ahead is open. */
function towardsOpening(rows: readonly string[], from: Point, east: number, south: number): Point | null {
  const aside = (by: number): Point => ({ x: from.x + by * south, y: from.y + by * east });
  for (let distance = SPEED; distance <= CORNER_REACH; distance += SPEED) {
    for (const way of [1, -1]) {
      const beside = aside(way * distance);
      const ahead = { x: beside.x + east * SPEED, y: beside.y + south * SPEED };
      if (!wayOut(rows, beside) && !wayOut(rows, ahead)) return aside(way * SPEED);
    }
  }
  return null;
}
