import type { Log } from '../log.ts';
import type { Mark } from '../marks.ts';
import { Bitmap } from './bitmap.ts';
import type { Canvas } from './canvas.ts';
import { reachOf } from './paint-marks.ts';
import type { Area } from './raster.ts';
import { Sketches } from './sketches.ts';

/** Marks that would take longer than this to paint are sketched first. */
const AT_ONCE_MS = 22;
/** A sketch must stay on show for this long before it is worth sharpening: the timeline may be moving. */
const SETTLE_MS = 120;
/** The painting done in one frame of sharpening. It grows while frames stay quick, as they do with a graphics card. */
const SLICE_MS = { least: 8, most: 500 };
const QUICK_FRAME_MS = 25;

/**
 * Shows any moment of a drawing in about a frame, however many marks it has. A step forwards adds to the last picture.
 * A long leap shows a sketch, and while that moment stays on show, a sharp picture is made behind it and takes its place.
 */
export class MarkLayer {
  private marks: readonly Mark[] = [];
  private sketches = new Sketches(this.marks);
  private front = new Bitmap();
  private back = new Bitmap();
  /** Set while a sketch is on show: when the picture last changed, or a slice was painted, and how large that was. */
  private sharpening: { at: number; ms: number } | null = null;

  /** Gets ready to show these marks. True if it needs another frame to finish. */
  update({ items, length }: Log<Mark>, area: Area): boolean {
    if (items !== this.marks) this.begin(items);
    const { front } = this;
    const isQuickFrom = (first: number): boolean => reachOf(items, first, length, area.zoom, AT_ONCE_MS) === length;
    if (front.shows(area) && front.count === length) {
      if (this.sharpening) this.sharpen(this.sharpening, area);
      else this.sketches.addOne();
    } else if (front.shows(area) && front.count < length && isQuickFrom(front.count)) {
      front.extend(items, length);
    } else if (isQuickFrom(0)) {
      if (length || front.count) front.reset(area).extend(items, length);
      else this.sketches.addOne();
      this.sharpening = null;
    } else {
      front.reset(area, this.sketches.upTo(length));
      this.sharpening = { at: performance.now() + SETTLE_MS, ms: SLICE_MS.least };
    }
    return this.sharpening !== null || !this.sketches.isComplete;
  }

  paintOn(canvas: Canvas): void {
    this.front.paintOn(canvas);
    if (this.sharpening) this.back.flushWith(canvas);
  }

  private begin(marks: readonly Mark[]): void {
    this.sketches.release();
    this.front.release();
    this.back.release();
    this.sketches = new Sketches(marks);
    this.marks = marks;
  }

  private sharpen({ at, ms: lastMs }: { at: number; ms: number }, area: Area): void {
    const { front, back, marks } = this;
    const now = performance.now();
    if (now < at) return;
    const ms = Math.max(SLICE_MS.least, Math.min(lastMs * (now - at < QUICK_FRAME_MS ? 1.2 : 0.6), SLICE_MS.most));
    this.sharpening = { at: now, ms };
    if (!back.shows(area) || back.count > front.count) back.reset(area);
    back.extend(marks, reachOf(marks, back.count, front.count, area.zoom, ms));
    if (back.count < front.count) return;
    [this.front, this.back, this.sharpening] = [back, front, null];
    front.release();
  }
}
