// Marks depend on these, so they use only arithmetic and square roots, which every JavaScript engine rounds alike.
import type { Point } from '../../stage/art.ts';

export interface Segment {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

/** The edges of a box, with y upwards. */
export interface Extent {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export const between = (from: Point, to: Point): Segment => ({ x1: from.x, y1: from.y, x2: to.x, y2: to.y });
export const startOf = ({ x1, y1 }: Segment): Point => ({ x: x1, y: y1 });
export const endOf = ({ x2, y2 }: Segment): Point => ({ x: x2, y: y2 });

export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const distance = (a: Point, b: Point): number => norm(b.x - a.x, b.y - a.y);
export const lengthOf = ({ x1, y1, x2, y2 }: Segment): number => norm(x2 - x1, y2 - y1);

/** The point that is `share` of the way along. */
export const pointOn = ({ x1, y1, x2, y2 }: Segment, share: number): Point => ({
  x: x1 + (x2 - x1) * share,
  y: y1 + (y2 - y1) * share,
});

export function distanceTo({ x1, y1, x2, y2 }: Segment, { x, y }: Point): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(0, Math.min(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0, 1));
  return norm(x1 + dx * share - x, y1 + dy * share - y);
}

/** From 0 up to 360. */
export const normalHeading = (degrees: number): number => (degrees < 0 ? (degrees % 360) + 360 : degrees) % 360;

/** The shortest turn from one heading to another: positive to the left, and at most 180. */
export const turnBetween = (from: number, to: number): number => 180 - normalHeading(180 - (to - from));

export const extentAt = ({ x, y }: Point, reach = 0): Extent => ({
  left: x - reach,
  right: x + reach,
  bottom: y - reach,
  top: y + reach,
});

/** The least extent that holds both. It is `a` itself if that holds `b`. */
export function union(a: Extent, b: Extent): Extent {
  if (a.left <= b.left && a.right >= b.right && a.bottom <= b.bottom && a.top >= b.top) return a;
  return {
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
    top: Math.max(a.top, b.top),
  };
}
