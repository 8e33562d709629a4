import type { Box } from '../../../stage/art.ts';
import type { Stroke } from '../marks.ts';

/** A part of the paper, at `zoom` pixels to a unit. */
export interface Area extends Box {
  readonly zoom: number;
}

/** Not a power of two, whose rows would all want the same few places in the processor's cache. */
export const RASTER_SIDE = 464;

/** A `#rrggbb` as one of an image's pixels. */
const pixelOf = (colour: string): number =>
  new Int32Array(Uint8Array.from([1, 3, 5, 0], (at) => (at ? parseInt(colour.slice(at, at + 2), 16) : 255)).buffer)[0]!;

/** Sets the pixels of a stroke, a row at a time, with square ends and no smoothing. */
export function plot(pixels: Int32Array, stroke: Stroke, { x, y, zoom }: Area, pixel: number): void {
  const x1 = (stroke.x1 - x) * zoom;
  const x2 = (stroke.x2 - x) * zoom;
  const y1 = (-stroke.y1 - y) * zoom;
  const y2 = (-stroke.y2 - y) * zoom;
  const radius = Math.max(0.5, (stroke.width * zoom) / 2);
  const left = Math.max(0, Math.round(Math.min(x1, x2) - radius));
  const right = Math.min(RASTER_SIDE, Math.round(Math.max(x1, x2) + radius));
  const top = Math.max(0, Math.round(Math.min(y1, y2) - radius));
  const bottom = Math.min(RASTER_SIDE, Math.round(Math.max(y1, y2) + radius));
  // How far the line goes across for each row down. A level one fills its rows from end to end.
  const slant = Math.abs(y2 - y1) < 0.01 ? 0 : (x2 - x1) / (y2 - y1);
  const half = Math.abs(y2 - y1) < 0.01 ? Math.abs(x2 - x1) + radius : radius * Math.sqrt(1 + slant * slant);
  let middle = x1 + (top + 0.5 - y1) * slant + 0.5;
  for (let row = top * RASTER_SIDE, last = bottom * RASTER_SIDE; row < last; row += RASTER_SIDE, middle += slant) {
    const from = (middle - half) | 0;
    const to = (middle + half) | 0;
    const end = row + (to < right ? to : right);
    for (let at = row + (from > left ? from : left); at < end; at++) pixels[at] = pixel;
  }
}

/** Paints strokes roughly. Without a graphics card, that is ten or more times quicker than the canvas is. */
export class Raster {
  private readonly image = new ImageData(RASTER_SIDE, RASTER_SIDE);
  private readonly canvas = Object.assign(document.createElement('canvas'), {
    width: RASTER_SIDE,
    height: RASTER_SIDE,
  });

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
