import type { Mark, Stroke } from '../marks.ts';
import type { Canvas } from './canvas.ts';
import { paintMarks, reachOf, strokePainter } from './paint-marks.ts';
import type { Area, Raster } from './raster.ts';

/** What it costs to use a raster at all. */
const RASTER_MS = 1.5;

const isSameArea = (a: Area, b: Area): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height && a.zoom === b.zoom;

/** The first `count` marks of a drawing, painted on a clear canvas. */
export class Bitmap {
  count = 0;
  private area: Area | null = null;
  private readonly canvas: Canvas = document.createElement('canvas').getContext('2d')!;

  shows(area: Area): boolean {
    return this.area !== null && isSameArea(this.area, area);
  }

  /** Starts again on an area: empty, or with what another bitmap holds, stretched to fit. */
  reset(area: Area, from?: Bitmap): this {
    const { canvas } = this;
    const { x, y, zoom } = area;
    const [width, height] = [area.width, area.height].map((side) => Math.max(1, Math.round(side * zoom)));
    if (canvas.canvas.width !== width || canvas.canvas.height !== height)
      Object.assign(canvas.canvas, { width, height });
    canvas.resetTransform();
    canvas.clearRect(0, 0, width!, height!);
    canvas.setTransform(zoom, 0, 0, zoom, -x * zoom, -y * zoom);
    this.area = area;
    this.count = from?.count ?? 0;
    from?.paintOn(canvas);
    return this;
  }

  /** Adds the marks up to `count`. With a raster, long runs of strokes are painted roughly, in far less time. */
  extend(marks: readonly Mark[], count: number, raster?: Raster): this {
    const { canvas } = this;
    const area = this.area!;
    const smoothly = strokePainter(canvas, 1 / area.zoom);
    paintMarks(canvas, marks, this.count, count, (_, first, end) => {
      if (!raster || reachOf(marks, first, end, area.zoom, RASTER_MS) === end) return smoothly(marks, first, end);
      const image = raster.paint(marks.slice(first, end) as Stroke[], area);
      canvas.drawImage(image, area.x, area.y, image.width / area.zoom, image.height / area.zoom);
    });
    this.count = count;
    return this;
  }

  paintOn(canvas: Canvas): void {
    if (!this.count) return;
    const { x, y, zoom } = this.area!;
    const image = this.canvas.canvas;
    canvas.drawImage(image, x, y, image.width / zoom, image.height / zoom);
  }

  /** A canvas puts off its painting until it is used, which would leave all the slices of a picture to one frame. */
  flushWith(canvas: Canvas): void {
    if (this.count) canvas.drawImage(this.canvas.canvas, 0, 0, 1, 1, 0, 0, 1e-6, 1e-6);
  }

  /** Safari keeps a canvas's memory long after it is dropped, and has a limit for them all. */
  release(): void {
    this.canvas.canvas.width = this.canvas.canvas.height = this.count = 0;
    this.area = null;
  }
}
