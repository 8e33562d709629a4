import type { Box } from '../../../stage/art.ts';
import type { Stroke } from '../marks.ts';

/** A part of the paper, at `zoom` pixels to a unit. */
export interface Area extends Box {
  readonly zoom: number;
}

export const RASTER_SIDE = 512;

/** A `#rrggbb` as one of an image's pixels. */
const pixelOf = (colour: string): number =>
  new Int32Array(Uint8Array.from([1, 3, 5, 0], (at) => (at ? parseInt(colour.slice(at, at + 2), 16) : 255)).buffer)[0]!;

/** Sets the pixels of a stroke, with square ends and no smoothing. */
export function plot(pixels: Int32Array, { x1, y1, x2, y2, width }: Stroke, { x, y, zoom }: Area, pixel: number): void {
  // It goes along whichever axis the stroke is longer in, and sets a few pixels across at each step.
  const isWide = Math.abs(x2 - x1) >= Math.abs(y2 - y1);
  const from = (isWide ? x1 - x : -y1 - y) * zoom;
  const to = (isWide ? x2 - x : -y2 - y) * zoom;
  const slope = (isWide ? (y1 - y2) / (x2 - x1) : (x2 - x1) / (y1 - y2)) || 0;
  const stretch = Math.sqrt(1 + slope * slope);
  const thickness = Math.max(1, Math.round(width * zoom * stretch));
  const cap = (width * zoom) / 3 / stretch;
  const first = Math.max(0, Math.floor(Math.min(from, to) - cap));
  const last = Math.min(RASTER_SIDE - 1, Math.floor(Math.max(from, to) + cap));
  const along = isWide ? 1 : RASTER_SIDE;
  const across = isWide ? RASTER_SIDE : 1;
  let edge = (isWide ? -y1 - y : x1 - x) * zoom + (first + 0.5 - from) * slope - thickness / 2 + 0.5;
  for (let step = first; step <= last; step++, edge += slope) {
    const end = step * along + Math.min((edge | 0) + thickness, RASTER_SIDE) * across;
    for (let at = step * along + Math.max(edge | 0, 0) * across; at < end; at += across) pixels[at] = pixel;
  }
}

/** Paints strokes roughly. Without a graphics card, that is ten or more times quicker than the canvas is. */
export class Raster {
  private readonly image = new ImageData(RASTER_SIDE, RASTER_SIDE);
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: RASTER_SIDE, height: RASTER_SIDE });

  /** The picture is good until the next call. */
  paint(strokes: readonly Stroke[], area: Area): HTMLCanvasElement {
    const pixels = new Int32Array(this.image.data.buffer).fill(0);
    const known = new Map<string, number>();
    for (const stroke of strokes) {
      const { colour } = stroke;
      plot(pixels, stroke, area, known.get(colour) ?? known.set(colour, pixelOf(colour)).get(colour)!);
    }
    this.canvas.getContext('2d')!.putImageData(this.image, 0, 0);
    return this.canvas;
  }
}
