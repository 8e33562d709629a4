import type { Segment } from '../geometry.ts';

/** Two points in one cell are less than 1 apart. */
const CELL = 0.7;

const isNear = (x: number, y: number): boolean => x * x + y * y <= 1;

/** Whether each end of one is within 1 of an end of the other. All the points between then are too. */
export const areTwins = (a: Segment, b: Segment): boolean =>
  (isNear(a.x1 - b.x1, a.y1 - b.y1) && isNear(a.x2 - b.x2, a.y2 - b.y2)) ||
  (isNear(a.x1 - b.x2, a.y1 - b.y2) && isNear(a.x2 - b.x1, a.y2 - b.y1));

/** A point's cell along one axis or, if `beside` is not 0, the nearer of that cell's neighbours. */
function cellOf(at: number, beside: number): number {
  const cell = Math.round(at / CELL);
  return beside ? cell + (at / CELL < cell ? -1 : 1) : cell;
}

function mixed(column: number, row: number): number {
  const once = Math.imul(Math.imul(column, 0x9e3779b1) + row, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The same either way round, and never 0. Each bit of `beside` moves one coordinate to its neighbouring cell. */
const hashOf = ({ x1, y1, x2, y2 }: Segment, beside: number): number =>
  (mixed(cellOf(x1, beside & 1), cellOf(y1, beside & 2)) + mixed(cellOf(x2, beside & 4), cellOf(y2, beside & 8))) | 1;

/**
 * A hash table of segments by their ends. It finds the same stroke in a drawing that was made in another order, in the
 * same time however many strokes cross it. It may miss one, which costs only a slower search.
 */
export class Twins {
  /** A hash and a segment's index for each slot. */
  private readonly slots: Int32Array;

  constructor(private readonly segments: readonly Segment[]) {
    const slots = (this.slots = new Int32Array(2 << (33 - Math.clz32(segments.length))));
    for (let index = 0; index < segments.length; index++) {
      const hash = hashOf(segments[index]!, 0);
      const slot = this.slotOf(hash);
      slots[slot] = hash;
      slots[slot + 1] = index;
    }
  }

  /** The index of a twin, or -1. */
  find(segment: Segment): number {
    const { slots, segments } = this;
    for (let beside = 0; beside < 16; beside++) {
      const slot = this.slotOf(hashOf(segment, beside));
      if (slots[slot] !== 0 && areTwins(segment, segments[slots[slot + 1]!]!)) return slots[slot + 1]!;
    }
    return -1;
  }

  /** The slot that has this hash, or the empty one where it would go. */
  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}
