import { boxOf, grown } from '../frame.ts';
import type { Extent } from '../geometry.ts';
import { extentOf, including, type Mark } from '../marks.ts';
import { Bitmap } from './bitmap.ts';
import { Raster, RASTER_SIDE } from './raster.ts';

/** Marks between two sketches that are kept. A drawing that uses all its ink has 66, which take 57 MB. */
const STRIDE = 3000;
/** The page gets a turn this often while sketches are caught up with. Only pace depends on it. */
const BUSY_MS = 150;

interface Sketch {
  readonly bitmap: Bitmap;
  /** What the first sketch held, and what this one does. */
  readonly base: Extent;
  readonly extent: Extent;
}

/** Small, rough pictures of one drawing, kept every so often, from which a picture of any moment is quickly made. */
export class Sketches {
  private readonly kept: Sketch[] = [];
  private readonly scratch = new Bitmap();
  private raster: Raster | null = null;

  constructor(private readonly marks: readonly Mark[]) {}

  /** A run is worked out ahead of what is on show, so its sketches can be made before the timeline is touched. */
  get isComplete(): boolean {
    return (this.kept.length + 1) * STRIDE > this.marks.length;
  }

  addOne(): void {
    if (!this.isComplete) this.kept.push(this.after(this.kept.at(-1), (this.kept.length + 1) * STRIDE, new Bitmap()));
  }

  /** A picture of the first `count` marks, or of fewer if that would take too long. It is good until the next call. */
  upTo(count: number): Bitmap {
    const [wanted, began] = [Math.floor(count / STRIDE), performance.now()];
    while (this.kept.length < wanted) {
      this.addOne();
      if (performance.now() - began > BUSY_MS) return this.kept.at(-1)!.bitmap;
    }
    return this.after(this.kept[wanted - 1], count, this.scratch).bitmap;
  }

  release(): void {
    for (const { bitmap } of this.kept) bitmap.release();
    this.scratch.release();
  }

  private after(last: Sketch | undefined, count: number, bitmap: Bitmap): Sketch {
    const added = this.marks.slice(last?.bitmap.count ?? 0, count);
    const base = last?.base ?? extentOf(added) ?? { left: 0, right: 0, bottom: 0, top: 0 };
    const extent = added.reduce(including, last?.extent ?? base);
    // The area grows in steps. While it stays the same, one sketch is copied into the next without blurring.
    const box = boxOf(grown(base, extent), 0.05, 150);
    const area = { ...box, zoom: RASTER_SIDE / Math.max(box.width, box.height) };
    bitmap.reset(area, last?.bitmap).extend(this.marks, count, (this.raster ??= new Raster()));
    return { bitmap, base, extent };
  }
}
