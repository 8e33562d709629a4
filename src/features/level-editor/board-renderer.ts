import type { Palette, PaintedBoard } from '../../games/contracts/editor-palette.ts';
import { TextureCache } from '../../stage/texture-cache.ts';
import { frameOf } from './painting.ts';

/** In pixels: more would cost an old tablet too much memory. */
const LONGEST_SIDE = 2400;

/** Draws a board from baked art. As live SVG, a large board would take a second for each square that is painted. */
export class BoardRenderer {
  private readonly baked = new Map<string, HTMLCanvasElement>();
  private resolution = 0;

  private constructor(
    private readonly palette: Palette,
    private readonly textureCache: TextureCache,
  ) {}

  static async load(palette: Palette): Promise<BoardRenderer> {
    return new BoardRenderer(palette, await TextureCache.load(palette));
  }

  /** Fills `canvas` with the board and its margin, as sharply as its size on the screen calls for. */
  draw(canvas: HTMLCanvasElement, sheet: PaintedBoard): void {
    const { palette } = this;
    const frame = frameOf(palette, sheet);
    const shown = Math.min(canvas.clientWidth / frame.width, canvas.clientHeight / frame.height) * devicePixelRatio;
    // Whole pixels to a square leave no seams between tiles.
    const square = Math.ceil(Math.min(shown, LONGEST_SIDE / Math.max(frame.width, frame.height)));
    if (!square) return;
    const resolution = square / palette.square;
    if (resolution !== this.resolution) this.baked.clear();
    this.resolution = resolution;

    const margin = Math.round(palette.margin * square);
    canvas.width = Math.round(frame.width * square);
    canvas.height = Math.round(frame.height * square);
    canvas.style.background = palette.backdrop;
    const pen = canvas.getContext('2d')!;
    for (const piece of palette.layOut(sheet)) {
      if (!('art' in piece)) continue;
      const { art, x, y, scale = 1, angle = 0, mirrored } = piece;
      const { width, height } = palette.art[art]!;
      pen.setTransform(1, 0, 0, 1, margin + x * resolution, margin + y * resolution);
      pen.rotate((angle * Math.PI) / 180);
      pen.scale(mirrored ? -scale : scale, scale);
      pen.drawImage(this.bake(art), (-width * resolution) / 2, (-height * resolution) / 2);
    }
  }

  private bake(art: string): HTMLCanvasElement {
    if (!this.baked.has(art)) this.baked.set(art, this.textureCache.bake(art, this.resolution));
    return this.baked.get(art)!;
  }
}
