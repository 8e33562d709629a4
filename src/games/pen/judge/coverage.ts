import type { Segment } from '../geometry.ts';
import { Gaps } from './gaps.ts';
import { SegmentTree } from './segment-tree.ts';
import { areTwins, Twins } from './twins.ts';

/** How far a point may be from the other picture: 1 unit, and a hair, so that rounding never loses a point at exactly 1. */
const TOLERANCE = 1 + 1e-7;
/** From the last segment that was of use, the ones to try first. */
const NEIGHBOURS = [1, 0, 2, 3];
const NOTHING: readonly Segment[] = [];

/**
 * Says exactly which parts of a segment lie further than the tolerance from all of a set of segments. It tries the
 * cheap ways of covering it first: the next segments in order, then its twin, and only then a search of them all.
 */
export class Coverage {
  private twins: Twins | null = null;
  private tree: SegmentTree | null = null;
  /** The segment that finished covering the last one asked about, and the way that such segments have been going. */
  private last = -1;
  private way = 1;
  /** Whether that one came next in order. Two drawings of one picture mostly go the same way round, or the opposite. */
  private isInOrder = true;

  constructor(private readonly segments: readonly Segment[]) {}

  gapsIn(segment: Segment): readonly Segment[] {
    const { segments } = this;
    if (!segments.length) return [segment];
    const next = this.last + this.way;
    if (this.isInOrder && this.hasAt(next) && areTwins(segment, segments[next]!)) return this.coveredBy(next);
    const twin = this.isInOrder ? -1 : this.twinOf(segment);
    if (twin >= 0) return this.coveredBy(twin);
    const gaps = new Gaps(segment);
    let found = this.coverInOrder(gaps);
    if (found < 0 && this.isInOrder) found = this.twinOf(segment);
    if (found < 0) found = (this.tree ??= new SegmentTree(segments)).cover(gaps, TOLERANCE);
    return found < 0 ? gaps.parts : this.coveredBy(found);
  }

  covers(segments: readonly Segment[]): boolean {
    return segments.every((segment) => this.gapsIn(segment).length === 0);
  }

  private hasAt(index: number): boolean {
    return index >= 0 && index < this.segments.length;
  }

  private twinOf(segment: Segment): number {
    return (this.twins ??= new Twins(this.segments)).find(segment);
  }

  private coverInOrder(gaps: Gaps): number {
    for (const ahead of NEIGHBOURS) {
      const index = this.last + ahead * this.way;
      if (this.hasAt(index)) gaps.cover(this.segments[index]!, TOLERANCE);
      if (gaps.isCovered) return index;
    }
    return -1;
  }

  private coveredBy(index: number): readonly Segment[] {
    if (index !== this.last) this.way = index < this.last ? -1 : 1;
    this.isInOrder = Math.abs(index - this.last) < NEIGHBOURS.length;
    this.last = index;
    return NOTHING;
  }
}

/** Whether every point of each is within the tolerance of the other. */
export const isSameShape = (a: readonly Segment[], b: readonly Segment[]): boolean =>
  new Coverage(a).covers(b) && new Coverage(b).covers(a);
