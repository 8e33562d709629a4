import type { Box, Point } from './art.ts';
import { boxAround, centreOf, closeUp, opensClose } from './framing.ts';

/** A board gets the camera's controls if a side is longer than this many squares... */
const LONGEST_SMALL_SIDE = 18;
/** ...or if its squares are narrower than this many CSS pixels. */
const NARROWEST_SQUARE = 15;
const WIDEST_SQUARE = 120;
/** From this many device pixels up, a square is a whole number of them, so that baked scenery is never resampled. */
const SNAPPED_SQUARE = 16;

/** What the canvas shows: `zoom` device pixels to a world unit, from the top left corner of the box. */
export interface Viewport extends Box {
  readonly zoom: number;
  /** A CSS pixel, in world units. */
  readonly pixel: number;
}

/** Decides what part of the world is seen. It knows nothing of Phaser or the page. */
export class Camera {
  mode: 'whole' | 'follow' | 'free' = 'whole';
  /** The canvas in device pixels, and how many of those make a CSS pixel. */
  screen = { width: 1, height: 1, density: 1 };
  /** The zoom that a person chose. */
  private chosen: number | null = null;
  private centre: Point = { x: 0, y: 0 };

  /** `square` is null in a game without squares, which is always seen whole. */
  constructor(
    public bounds: Box,
    private readonly square: number | null,
    private readonly hero: () => Point | undefined,
    /** The side of the squares that scenery is baked in. */
    private readonly tile = square,
  ) {
    if (square && opensClose(bounds, square)) this.mode = 'follow';
  }

  get isLarge(): boolean {
    const { bounds, square, screen } = this;
    if (!square) return false;
    const tooLong = Math.max(bounds.width, bounds.height) > LONGEST_SMALL_SIDE * square;
    return tooLong || (this.fit(bounds) * square) / screen.density < NARROWEST_SQUARE;
  }

  get isWhole(): boolean {
    return this.mode === 'whole' || !this.isLarge;
  }

  get viewport(): Viewport {
    const { bounds, screen } = this;
    if (this.isWhole) return this.viewportAt(centreOf(bounds), this.fit(bounds));
    const close = closeUp(this.hero() ?? this.centre, bounds, this.square!);
    if (this.chosen === null) return this.viewportAt(centreOf(close), this.fit(close));
    const centre = (this.mode === 'follow' && this.hero()) || this.centre;
    const seen = boxAround(centre, screen.width / this.chosen, screen.height / this.chosen, bounds);
    return this.viewportAt(centreOf(seen), this.chosen);
  }

  /** The place in the world under a point of the canvas, given in CSS pixels. */
  worldAt(point: Point): Point {
    const { x, y, zoom } = this.viewport;
    const units = this.screen.density / zoom;
    return { x: x + point.x * units, y: y + point.y * units };
  }

  switchTo(mode: 'whole' | 'follow'): void {
    this.mode = mode;
    this.chosen = null;
  }

  /** Zooms round a point of the canvas or, without one, round the hero. False if it can go no further that way. */
  zoomBy(factor: number, point?: Point): boolean {
    const [least, most] = [this.fit(this.bounds), (WIDEST_SQUARE * this.screen.density) / (this.square ?? 1)];
    const viewport = this.viewport;
    const before = this.isWhole ? least : (this.chosen ?? viewport.zoom);
    const after = Math.max(least, Math.min(before * factor, most));
    if (!this.isLarge || after === before) return false;
    const [middle, pivot] = [centreOf(viewport), point ? this.worldAt(point) : centreOf(viewport)];
    const kept = before / after;
    this.centre = { x: pivot.x + (middle.x - pivot.x) * kept, y: pivot.y + (middle.y - pivot.y) * kept };
    this.chosen = after;
    if (after === least) this.switchTo('whole');
    else if (this.mode === 'whole') this.mode = point ? 'free' : 'follow';
    return true;
  }

  /** Drags the board along by so many CSS pixels. */
  panBy({ x, y }: Point): void {
    if (this.isWhole) return;
    const viewport = this.viewport;
    const units = this.screen.density / viewport.zoom;
    this.centre = centreOf({ ...viewport, x: viewport.x - x * units, y: viewport.y - y * units });
    this.chosen ??= viewport.zoom;
    this.mode = 'free';
  }

  private fit({ width, height }: Box): number {
    return Math.min(this.screen.width / width, this.screen.height / height);
  }

  private viewportAt(centre: Point, wanted: number): Viewport {
    const pixels = wanted * (this.tile ?? 0);
    const zoom = pixels >= SNAPPED_SQUARE ? Math.floor(pixels + 1e-6) / this.tile! : wanted;
    const [width, height] = [this.screen.width / zoom, this.screen.height / zoom];
    const onPixel = (units: number): number => Math.round(units * zoom) / zoom;
    const [x, y] = [onPixel(centre.x - width / 2), onPixel(centre.y - height / 2)];
    return { x, y, width, height, zoom, pixel: this.screen.density / zoom };
  }
}
