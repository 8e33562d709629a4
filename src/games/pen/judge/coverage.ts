import type { Segment } from '../geometry.ts';
import { Gaps } from './gaps.ts';
import { SegmentTree } from './segment-tree.ts';

/** How far a point may be from the other picture: 1 unit, and a hair, so that rounding never loses a point at exactly 1. */
export const TOLERANCE = 1 + 1e-7;

/** Says exactly which parts of a segment lie further than the tolerance from all of a set of segments. */
export class Coverage {
  private tree: SegmentTree | null = null;
  /** The segment that finished covering the last one asked about, and the way that such segments have been going. */
  private last = -1;
  private way = 1;

  constructor(private readonly segments: readonly Segment[]) {}

  gapsIn(segment: Segment): Gaps {
    const gaps = new Gaps(segment);
    if (!this.segments.length || this.coverInOrder(gaps)) return gaps;
    const found = (this.tree ??= new SegmentTree(this.segments)).cover(gaps, TOLERANCE);
    if (found >= 0) {
      this.way = found < this.last ? -1 : 1;
      this.last = found;
    }
    return gaps;
  }

  covers(segments: readonly Segment[]): boolean {
    return segments.every((segment) => this.gapsIn(segment).isCovered);
  }

  /** Two drawings of one picture mostly go the same way round, or the opposite way, so the next segment is the best guess. */
  private coverInOrder(gaps: Gaps): boolean {
    for (let ahead = 0; ahead < 4; ahead++) {
      const index = this.last + (ahead < 2 ? 1 - ahead : ahead) * this.way;
      if (index < 0 || index >= this.segments.length) continue;
      gaps.cover(this.segments[index]!, TOLERANCE);
      if (!gaps.isCovered) continue;
      this.last = index;
      return true;
    }
    return false;
  }
}

/** Whether every point of each is within the tolerance of the other. */
export const isSameShape = (a: readonly Segment[], b: readonly Segment[]): boolean =>
  new Coverage(a).covers(b) && new Coverage(b).covers(a);
