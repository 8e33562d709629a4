import { boxOf, grown } from '../frame.ts';
import type { Extent } from '../geometry.ts';
import type { Log } from '../log.ts';
import { extentOf, including, type Mark } from '../marks.ts';
import { Bitmap, type Area } from './bitmap.ts';
import type { Canvas } from './canvas.ts';

/** Marks between two checkpoints: about what an old tablet paints in a frame. */
const STRIDE = 2500;
/** A checkpoint's longer side, in pixels. There may be 80 of them, which then take 66 MB. */
const CHECKPOINT_SIDE = 456;
/** Strides painted in one frame while a sharp picture is made. */
const SHARPENED_A_FRAME = 2;

/**
 * Shows any moment of a drawing, however many marks it has, by painting at most a stride of them. A step forwards adds
 * to the last picture. A leap starts from a small picture that was kept every stride, and while the moment stays on
 * show, a sharp picture is made behind it and takes its place.
 */
export class MarkLayer {
  private marks: readonly Mark[] = [];
  private front = new Bitmap();
  private back = new Bitmap();
  private isSharp = true;
  private checkpoints: { readonly bitmap: Bitmap; readonly base: Extent; readonly extent: Extent }[] = [];

  /** Gets ready to show these marks. True if it needs another frame to finish. */
  update({ items, length }: Log<Mark>, area: Area): boolean {
    if (items !== this.marks) this.begin(items);
    const { front } = this;
    const ahead = length - front.count;
    const isStill = ahead === 0 && front.shows(area);
    if (isStill && !this.isSharp) this.sharpen(length, area);
    else if (isStill) return this.addCheckpoint();
    else if (front.shows(area) && ahead > 0 && ahead <= STRIDE) front.extend(items, length);
    else this.leap(length, area);
    return !this.isSharp || this.canAddCheckpoint;
  }

  paintOn(canvas: Canvas): void {
    this.front.paintOn(canvas);
  }

  private begin(marks: readonly Mark[]): void {
    for (const { bitmap } of this.checkpoints) bitmap.release();
    this.checkpoints = [];
    this.front.release();
    this.back.release();
    this.marks = marks;
  }

  private leap(count: number, area: Area): void {
    if (!count) return this.clear();
    const strides = Math.ceil(count / STRIDE) - 1;
    while (this.checkpoints.length < strides) this.addCheckpoint();
    this.front.reset(area, this.checkpoints[strides - 1]?.bitmap).extend(this.marks, count);
    this.isSharp = strides === 0;
  }

  private clear(): void {
    this.front.release();
    this.isSharp = true;
  }

  private sharpen(count: number, area: Area): void {
    const { front, back } = this;
    if (!back.shows(area) || back.count > count) back.reset(area);
    back.extend(this.marks, Math.min(count, back.count + SHARPENED_A_FRAME * STRIDE));
    if (back.count < count) return;
    [this.front, this.back, this.isSharp] = [back, front, true];
    front.release();
  }

  /** A run is worked out ahead of what is on show, so its checkpoints can be made before the timeline is touched. */
  private get canAddCheckpoint(): boolean {
    return (this.checkpoints.length + 1) * STRIDE < this.marks.length;
  }

  private addCheckpoint(): boolean {
    if (!this.canAddCheckpoint) return false;
    const last = this.checkpoints.at(-1);
    const first = this.checkpoints.length * STRIDE;
    const stride = this.marks.slice(first, first + STRIDE);
    const base = last?.base ?? extentOf(stride) ?? { left: 0, right: 0, bottom: 0, top: 0 };
    const extent = stride.reduce(including, last?.extent ?? base);
    // While the area stays the same, one checkpoint is copied into the next without blurring.
    const box = boxOf(grown(base, extent), 0.05, 150);
    const area = { ...box, zoom: CHECKPOINT_SIDE / Math.max(box.width, box.height) };
    const bitmap = new Bitmap().reset(area, last?.bitmap).extend(this.marks, first + STRIDE);
    this.checkpoints.push({ bitmap, base, extent });
    return this.canAddCheckpoint;
  }
}
