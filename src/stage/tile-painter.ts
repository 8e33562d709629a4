import type { TextureCache } from './texture-cache.ts';
import type { TileSource } from './view.ts';

/** The squares from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Paints scenery at one level of detail, on a canvas whose top left square is that of `piece`. */
export interface TilePainter {
  /** Pixels to a square. */
  readonly pixels: number;
  paint(context: CanvasRenderingContext2D, piece: Patch, patch: Patch): void;
}

export function artPainter(source: TileSource, textureCache: TextureCache, pixels: number): TilePainter {
  const stamp = (name: string): HTMLCanvasElement => textureCache.stamp(name, pixels / source.square);

  function paint(context: CanvasRenderingContext2D, piece: Patch, { left, top, right, bottom }: Patch): void {
    const layers: [HTMLCanvasElement, number, number][][] = [];
    // Art may hang over from the squares next door.
    for (let y = top - 1; y <= bottom; y++) {
      for (let x = left - 1; x <= right; x++) {
        source.artAt({ x, y }).forEach((name, layer) => {
          if (name) (layers[layer] ??= []).push([stamp(name), x - piece.left + 0.5, y - piece.top + 0.5]);
        });
      }
    }
    const area = [left - piece.left, top - piece.top, right - left, bottom - top].map((squares) => squares * pixels);
    context.save();
    context.beginPath();
    context.rect(...(area as [number, number, number, number]));
    context.clip();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [art, x, y] of layers.flat()) {
      context.drawImage(art, Math.round(x * pixels - art.width / 2), Math.round(y * pixels - art.height / 2));
    }
    context.restore();
  }
  return { pixels, paint };
}

/** One pixel to a square, for when they are too small for their art to be seen. */
export function colourPainter(source: TileSource): TilePainter {
  function paint(context: CanvasRenderingContext2D, piece: Patch, { left, top, right, bottom }: Patch): void {
    const image = context.createImageData(right - left, bottom - top);
    const bytes = new DataView(image.data.buffer);
    for (let y = top, at = 0; y < bottom; y++) {
      for (let x = left; x < right; x++, at += 4) bytes.setUint32(at, (source.colourAt!({ x, y }) << 8) | 0xff);
    }
    context.putImageData(image, left - piece.left, top - piece.top);
  }
  return { pixels: 1, paint };
}
