import { between, lengthOf, pointOn, type Segment } from '../geometry.ts';

/**
 * The parts of one segment that nothing covers yet. Other segments are measured in its own frame, where it runs along
 * the x axis from 0. The points within some reach of a segment form a convex shape, so they cover one interval.
 */
export class Gaps {
  /** Where each gap begins and ends, in order, as distances along the segment. */
  private readonly edges: number[];
  private readonly length: number;
  private readonly cos: number;
  private readonly sin: number;
  /** The interval that `measure` found. */
  private from = 0;
  private to = 0;

  constructor(readonly segment: Segment) {
    const length = (this.length = lengthOf(segment));
    this.edges = [0, length];
    this.cos = length ? (segment.x2 - segment.x1) / length : 1;
    this.sin = length ? (segment.y2 - segment.y1) / length : 0;
  }

  get isCovered(): boolean {
    return this.edges.length === 0;
  }

  get parts(): Segment[] {
    const { edges, segment, length } = this;
    const points = edges.map((edge) => pointOn(segment, length && edge / length));
    return points.flatMap((point, index) => (index % 2 ? [] : [between(point, points[index + 1]!)]));
  }

  /** Whether any gap comes within `reach` of `other`. */
  isNear(other: Segment, reach: number): boolean {
    if (!this.measure(other, reach)) return false;
    const first = this.firstEdgeFrom(this.from);
    return first % 2 === 1 || (first < this.edges.length && this.edges[first]! <= this.to);
  }

  /** Whether both ends of `other` are within `reach` of the line that this segment lies on. */
  isInLineWith({ x1, y1, x2, y2 }: Segment, reach: number): boolean {
    const { cos, sin } = this;
    const { x1: x, y1: y } = this.segment;
    return Math.abs((y1 - y) * cos - (x1 - x) * sin) <= reach && Math.abs((y2 - y) * cos - (x2 - x) * sin) <= reach;
  }

  /** Takes away all that is within `reach` of `other`. */
  cover(other: Segment, reach: number): void {
    if (!this.measure(other, reach)) return;
    const { edges, from, to } = this;
    const first = this.firstEdgeFrom(from);
    let end = first;
    while (end < edges.length && edges[end]! <= to) end++;
    if (first % 2 && end % 2) edges.splice(first, end - first, from, to);
    else if (first % 2) edges.splice(first, end - first, from);
    else if (end % 2) edges.splice(first, end - first, to);
    else if (end - first === edges.length) edges.length = 0;
    else if (end > first) edges.splice(first, end - first);
  }

  private firstEdgeFrom(distance: number): number {
    const { edges } = this;
    let low = 0;
    for (let high = edges.length; low < high;) {
      const middle = (low + high) >> 1;
      if (edges[middle]! < distance) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Finds where the axis is within `reach` of `other`: it crosses that shape's two round ends and two straight sides. */
  private measure(other: Segment, reach: number): boolean {
    const { cos, sin } = this;
    const { x1: x, y1: y } = this.segment;
    const y1 = (other.y1 - y) * cos - (other.x1 - x) * sin;
    const y2 = (other.y2 - y) * cos - (other.x2 - x) * sin;
    if ((y1 > reach && y2 > reach) || (y1 < -reach && y2 < -reach)) return false;
    const x1 = (other.x1 - x) * cos + (other.y1 - y) * sin;
    const x2 = (other.x2 - x) * cos + (other.y2 - y) * sin;
    this.from = Infinity;
    this.to = -Infinity;
    this.crossEnd(x1, y1, reach);
    this.crossEnd(x2, y2, reach);
    if (y1 !== y2) {
      const scale = reach / Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
      const outX = (y1 - y2) * scale;
      const outY = (x2 - x1) * scale;
      this.crossSide(x1 + outX, y1 + outY, x2 + outX, y2 + outY);
      this.crossSide(x1 - outX, y1 - outY, x2 - outX, y2 - outY);
    }
    return this.from <= this.to;
  }

  private crossEnd(x: number, y: number, reach: number): void {
    if (Math.abs(y) > reach) return;
    const half = Math.sqrt(reach * reach - y * y);
    this.from = Math.min(this.from, x - half);
    this.to = Math.max(this.to, x + half);
  }

  private crossSide(x1: number, y1: number, x2: number, y2: number): void {
    if (y1 < 0 === y2 < 0) return;
    const x = x1 + ((x2 - x1) * y1) / (y1 - y2);
    this.from = Math.min(this.from, x);
    this.to = Math.max(this.to, x);
  }
}
