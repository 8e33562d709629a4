import type { Textures } from './phaser.ts';
import { loadStrips, type Cutting } from './strips.ts';
import type { View } from './view.ts';

/** In pixels: the longest side that an old tablet takes for a canvas. */
const LONGEST_TEXTURE = 4096;

/** Phaser's `ScaleModes`. */
export const [SMOOTH, CRISP] = [0, 1];

const pixels = (length: number, resolution: number): number => Math.ceil(length * resolution - 1e-6);

/** Holds a view's art, and bakes it to pixels at whatever size is called for. */
export class TextureCache {
  private textureResolution = 0;
  private stamps = { resolution: 0, baked: new Map<string, HTMLCanvasElement>() };

  private constructor(
    private readonly pieces: ReadonlyMap<string, Cutting>,
    readonly pixelArt: boolean,
  ) {}

  static async load({ art, pixelArt = false }: Pick<View, 'art' | 'pixelArt'>): Promise<TextureCache> {
    return new TextureCache(await loadStrips(art), pixelArt);
  }

  /** A piece at `resolution` pixels to a world unit. */
  bake(name: string, resolution: number, canvas = document.createElement('canvas')): HTMLCanvasElement {
    const { strip, x, width, height } = this.pieces.get(name)!;
    canvas.width = pixels(width, resolution);
    canvas.height = pixels(height, resolution);
    canvas.getContext('2d')!.drawImage(strip, -x * resolution, 0, strip.width * resolution, strip.height * resolution);
    return canvas;
  }

  /** As `bake`, but kept until another resolution is asked for. The next level is often seen at the same one. */
  stamp(name: string, resolution: number): HTMLCanvasElement {
    if (resolution !== this.stamps.resolution) this.stamps = { resolution, baked: new Map() };
    const { baked } = this.stamps;
    return baked.get(name) ?? baked.set(name, this.bake(name, resolution)).get(name)!;
  }

  /**
   * Makes or remakes a texture of every piece. Images that show one keep their size in the world. Most pieces never
   * appear in a given level, so each is baked only when the renderer first reads it.
   */
  bakeTextures(textures: Textures, wanted: number): void {
    if (wanted === this.textureResolution) return;
    this.textureResolution = wanted;
    for (const [name, { width, height }] of this.pieces) {
      const resolution = this.pixelArt ? 1 : Math.min(wanted, LONGEST_TEXTURE / Math.max(width, height));
      const frame = (textures.exists(name) ? textures.get(name) : addCanvas(textures, name)).get();
      const canvas = frame.source.source as HTMLCanvasElement;
      let baked: HTMLCanvasElement | undefined;
      const get = (): HTMLCanvasElement => (baked ??= this.bake(name, resolution, canvas));
      Object.defineProperty(frame.source, 'image', { get, set: () => undefined, configurable: true });
      Object.assign(frame.source, { resolution, scaleMode: this.pixelArt ? CRISP : SMOOTH });
      frame.setSize(pixels(width, resolution), pixels(height, resolution)).setTrim(width, height, 0, 0, width, height);
    }
  }

  removeTextures(textures: Textures): void {
    for (const name of this.pieces.keys()) {
      // Phaser reads the image once more as it lets go.
      Object.defineProperty(textures.get(name).get().source, 'image', { value: null, writable: true });
      textures.remove(name);
    }
  }
}

/** Phaser's own `addCanvas` reads every pixel back, which is slow and takes the canvas off the graphics card. */
export const addCanvas = (
  textures: Textures,
  name: string,
  canvas = document.createElement('canvas'),
): ReturnType<Textures['get']> => textures.addImage(name, canvas as unknown as HTMLImageElement)!;
