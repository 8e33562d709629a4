import { norm, type Segment } from '../geometry.ts';
import type { Gaps } from './gaps.ts';

const LEAF_SIZE = 4;
/** Segments whose ends are closer than this are one segment, drawn again. */
const SAME = 1e-10;

/** The segments from `first` up to `end` of the tree's order. All lie within `spread` of the node, itself a segment. */
interface Node extends Segment {
  readonly first: number;
  readonly end: number;
  readonly spread: number;
  /** The coordinate that varies most, from 0 for x1 to 3 for y2, and its middle. */
  readonly axis: number;
  readonly middle: number;
  halves: readonly [Node, Node] | null;
}

/**
 * Finds the segments that come near another. It groups them by where both their ends are, so a group is a thin bundle
 * of lines that run together. A grid or a tree of boxes would hold all the long strokes of a star in every cell.
 * A group is split only when a search first enters it.
 */
export class SegmentTree {
  /** Four coordinates and the segment's index, for each segment. */
  private readonly rows: Float64Array;
  private readonly root: Node;

  constructor(private readonly segments: readonly Segment[]) {
    const rows = (this.rows = new Float64Array(segments.length * 5));
    segments.forEach(({ x1, y1, x2, y2 }, index) => {
      // Lines that run together should point the same way. Few pictures have lines at this odd slope.
      const start = index * 5 + (x1 + y1 * 0.618 > x2 + y2 * 0.618 ? 2 : 0);
      const end = index * 10 + 2 - start;
      rows[start] = x1;
      rows[start + 1] = y1;
      rows[end] = x2;
      rows[end + 1] = y2;
      rows[index * 5 + 4] = index;
    });
    this.root = this.nodeOf(0, segments.length);
  }

  /** Covers all that it can of `gaps`. Gives the index of the segment that closed the last gap, or -1. */
  cover(gaps: Gaps, reach: number): number {
    // One segment that runs along it does the work of hundreds that cross it, so those are looked for first.
    const found = this.coverAlong(gaps, reach, this.root);
    return found >= 0 ? found : this.coverAcross(gaps, reach);
  }

  /** Depth first, into the nearer half first, and only where segments may be in line with it. */
  private coverAlong(gaps: Gaps, reach: number, node: Node): number {
    if (!gaps.isInLineWith(node, reach + node.spread) || !gaps.isNear(node, reach + node.spread)) return -1;
    const halves = this.halvesOf(node);
    if (!halves) return this.coverWith(gaps, reach, node.first, node.spread < SAME ? node.first + 1 : node.end);
    const nearer = remoteness(gaps.segment, halves[0]) <= remoteness(gaps.segment, halves[1]) ? 0 : 1;
    const found = this.coverAlong(gaps, reach, halves[nearer]);
    return found >= 0 ? found : this.coverAlong(gaps, reach, halves[1 - nearer]!);
  }

  /** Breadth first, with one segment of each group. Where the ink is solid, a few such samples cover everything. */
  private coverAcross(gaps: Gaps, reach: number): number {
    const queue = [this.root];
    for (const node of queue) {
      if (!gaps.isNear(node, reach + node.spread)) continue;
      const halves = this.halvesOf(node);
      const found = this.coverWith(gaps, reach, node.first, halves || node.spread < SAME ? node.first + 1 : node.end);
      if (found >= 0) return found;
      if (halves) queue.push(halves[0], halves[1]);
    }
    return -1;
  }

  private coverWith(gaps: Gaps, reach: number, first: number, end: number): number {
    for (let row = first; row < end; row++) {
      const index = this.rows[row * 5 + 4]!;
      gaps.cover(this.segments[index]!, reach);
      if (gaps.isCovered) return index;
    }
    return -1;
  }

  /** Null for a leaf. */
  private halvesOf(node: Node): Node['halves'] {
    return node.end - node.first <= LEAF_SIZE || node.spread < SAME ? null : (node.halves ??= this.split(node));
  }

  private split({ first, end, axis, middle }: Node): [Node, Node] {
    const { rows } = this;
    let border = first;
    for (let row = first; row < end; row++) {
      if (rows[row * 5 + axis]! > middle) continue;
      for (let column = 0; column < 5; column++) {
        const moved = rows[row * 5 + column]!;
        rows[row * 5 + column] = rows[border * 5 + column]!;
        rows[border * 5 + column] = moved;
      }
      border++;
    }
    // Far from 0, the middle of two neighbouring numbers may be the greater of them.
    if (border === end) border = (first + end) >> 1;
    return [this.nodeOf(first, border), this.nodeOf(border, end)];
  }

  private nodeOf(first: number, end: number): Node {
    const { rows } = this;
    const middles = [0.5, 0.5, 0.5, 0.5];
    const halfWidths = [0.5, 0.5, 0.5, 0.5];
    let axis = 0;
    for (let column = 0; column < 4; column++) {
      let least = Infinity;
      let most = -Infinity;
      for (let at = first * 5 + column; at < end * 5; at += 5) {
        if (rows[at]! < least) least = rows[at]!;
        if (rows[at]! > most) most = rows[at]!;
      }
      middles[column] = (least + most) / 2;
      halfWidths[column] = (most - least) / 2;
      if (halfWidths[column]! > halfWidths[axis]!) axis = column;
    }
    const spread = Math.max(norm(halfWidths[0]!, halfWidths[1]!), norm(halfWidths[2]!, halfWidths[3]!));
    const [x1, y1, x2, y2] = middles as [number, number, number, number];
    return { x1, y1, x2, y2, first, end, spread, axis, middle: middles[axis]!, halves: null };
  }
}

const remoteness = ({ x1, y1, x2, y2 }: Segment, node: Node): number =>
  squaredDistance(x1, y1, node) + squaredDistance(x2, y2, node);

function squaredDistance(x: number, y: number, { x1, y1, x2, y2 }: Node): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy);
  const share = along > 1 ? 1 : along > 0 ? along : 0;
  const awayX = x1 + dx * share - x;
  const awayY = y1 + dy * share - y;
  return awayX * awayX + awayY * awayY;
}
