import type { Cell } from '../core/engine/grid.ts';
import type { Viewport } from './camera.ts';
import type { Container, Image, PhaserScene } from './phaser.ts';
import { addCanvas, CRISP, SMOOTH, type TextureCache } from './texture-cache.ts';
import { artPainter, colourPainter, type Patch, type TilePainter } from './tile-painter.ts';
import type { Tiles, TileSource } from './view.ts';

/** Small enough that baking a row of them fits in a frame, and large enough that a screen holds few. */
const PIECE_PIXELS = 256;
/** In CSS pixels. Squares narrower than this are drawn as plain colours. */
const NARROWEST_ART = 10;

interface Chunk extends Patch {
  readonly image: Image;
  readonly context: CanvasRenderingContext2D;
  /** The part that needs painting. */
  stale: Patch | null;
}

/** Scenery baked to textures in square pieces, of which only those in view exist. */
export class TileLayer implements Tiles {
  private readonly container: Container;
  private readonly pieces = new Map<string, Chunk>();
  private painter: TilePainter | null = null;

  constructor(
    private readonly scene: PhaserScene,
    private readonly textureCache: TextureCache,
    private readonly source: TileSource,
    private readonly name: string,
  ) {
    this.container = scene.add.container().setDepth(source.depth ?? 0);
  }

  repaint(cell?: Cell): void {
    for (const piece of this.pieces.values()) {
      const patch = cell ? nearby(cell, piece) : piece;
      if (patch) piece.stale = piece.stale ? covering(piece.stale, patch) : patch;
    }
  }

  /** Chooses the level of detail for a zoom. */
  sharpen(zoom: number, density: number): void {
    const { source, textureCache } = this;
    const onScreen = zoom * source.square;
    const plain = source.colourAt && onScreen / density < NARROWEST_ART;
    const pixels = plain ? 1 : textureCache.pixelArt ? source.square : Math.ceil(onScreen - 1e-6);
    if (pixels === this.painter?.pixels) return;
    this.clear();
    this.painter = plain ? colourPainter(source) : artPainter(source, textureCache, pixels);
  }

  /** Bakes what has come into view, and lets go of what is well out of it. */
  update(viewport: Viewport): void {
    const { square } = this.source;
    const squares = Math.ceil(PIECE_PIXELS / this.painter!.pixels);
    const side = squares * square;
    for (let row = Math.floor(viewport.y / side); row * side < viewport.y + viewport.height; row++) {
      for (let column = Math.floor(viewport.x / side); column * side < viewport.x + viewport.width; column++) {
        const key = `${this.name} ${column} ${row}`;
        if (!this.pieces.has(key)) this.add(key, column * squares, row * squares, squares);
      }
    }
    // Edges that fell between pixels would show as seams.
    const onPixel = (squares: number): number => Math.round(squares * square * viewport.zoom) / viewport.zoom;
    const stretch = (square * viewport.zoom) / this.painter!.pixels;
    // Smoothing is by far the dearer way to draw, and does nothing for a copy of the same size.
    const crisp = this.textureCache.pixelArt || stretch >= 3 || Math.abs(stretch - 1) < 1e-6;
    for (const [key, piece] of this.pieces) {
      const [x, y] = [onPixel(piece.left), onPixel(piece.top)];
      const gap = Math.max(
        viewport.x - x - side,
        x - viewport.x - viewport.width,
        viewport.y - y - side,
        y - viewport.y - viewport.height,
      );
      piece.image.setVisible(gap < 0);
      if (gap > side) this.remove(key, piece);
      if (gap >= 0) continue;
      piece.image.setPosition(x, y).setDisplaySize(onPixel(piece.right) - x, onPixel(piece.bottom) - y);
      piece.image.frame.source.scaleMode = crisp ? CRISP : SMOOTH;
      if (piece.stale) this.painter!.paint(piece.context, piece, piece.stale);
      piece.stale = null;
    }
  }

  clear(): void {
    for (const [key, piece] of this.pieces) this.remove(key, piece);
  }

  private add(key: string, left: number, top: number, squares: number): void {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = squares * this.painter!.pixels;
    addCanvas(this.scene.textures, key, canvas);
    const image = this.scene.add.image(0, 0, key).setOrigin(0);
    const patch = { left, top, right: left + squares, bottom: top + squares };
    this.container.add(image);
    this.pieces.set(key, { ...patch, image, context: canvas.getContext('2d')!, stale: patch });
  }

  private remove(key: string, { image, context }: Chunk): void {
    image.destroy();
    this.scene.textures.remove(key);
    // Safari counts a canvas against its memory limit until it is collected, unless it has no size.
    context.canvas.width = 0;
    this.pieces.delete(key);
  }
}

/** The square and its neighbours, as far as they are in `piece`. */
function nearby({ x, y }: Cell, piece: Patch): Patch | null {
  const [left, right] = [Math.max(x - 1, piece.left), Math.min(x + 2, piece.right)];
  const [top, bottom] = [Math.max(y - 1, piece.top), Math.min(y + 2, piece.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

const covering = (a: Patch, b: Patch): Patch => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});
