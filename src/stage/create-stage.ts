import type { Game, Input } from '../engine/game.ts';
import type { Cell } from '../engine/grid.ts';
import type { Puzzle } from '../engine/level.ts';
import type { Moment } from '../engine/moment.ts';
import type { Point } from './art.ts';
import { CameraButtons } from './camera-buttons.ts';
import { Camera } from './camera.ts';
import { watchGestures, type Gestures } from './gestures.ts';
import { loadView } from './load-view.ts';
import { drawMarkers } from './markers.ts';
import { Oven } from './oven.ts';
import { Performer } from './performer.ts';
import type { Graphics, PhaserScene } from './phaser.ts';
import { Screen } from './screen.ts';
import { Speaker } from './speaker.ts';
import type { Scene, Stage, StageOptions } from './stage.ts';
import { PhaserStudio } from './studio.ts';
import type { Drawing, View } from './view.ts';

/** While the zoom is changing, what is baked is stretched: up to this many times, and until it has been still so long. */
const [MOST_STRETCH, SETTLE_MS] = [2, 120];
const MARKER_DEPTH = 200;

/** All that belongs to the view that is open. */
interface Production {
  readonly view: View;
  readonly phaser: PhaserScene;
  readonly studio: PhaserStudio;
  readonly drawing: Drawing;
  readonly performer: Performer;
  readonly camera: Camera;
  readonly markers: Graphics;
}

export const createStage = (container: HTMLElement, options: StageOptions): PhaserStage =>
  new PhaserStage(container, options);

export class PhaserStage implements Stage {
  private readonly screen: Screen;
  private readonly speaker = new Speaker();
  private readonly buttons = new CameraButtons(() => this.screen.wake());
  private production: Production | null = null;
  /** The view that is loading, with the scene to draw once it has. */
  private opening: { scene: Scene } | null = null;
  /** The art of the last view, which the next level most likely has too. */
  private baked: { readonly art: View['art']; readonly oven: Oven } | null = null;
  private marked: Cell | null = null;
  private settings = { lang: 'en', byHand: false };
  private zoomed = { to: 0, at: 0 };

  constructor(
    private readonly container: HTMLElement,
    private readonly options: StageOptions,
  ) {
    this.screen = new Screen(
      container,
      () => this.frame(),
      () => this.resize(),
    );
    watchGestures(this.screen.canvas, this.gestures());
  }

  get lang(): string {
    return this.settings.lang;
  }

  set lang(lang: string) {
    if (lang === this.lang) return;
    this.settings.lang = lang;
    this.production?.studio.translate(lang);
    this.screen.wake();
  }

  get muted(): boolean {
    return this.speaker.muted;
  }

  set muted(muted: boolean) {
    this.speaker.muted = muted;
    if (muted) this.speaker.hush();
  }

  get byHand(): boolean {
    return this.settings.byHand;
  }

  set byHand(byHand: boolean) {
    if (byHand === this.byHand) return;
    this.settings.byHand = byHand;
    this.screen.wake();
  }

  open({ game }: Puzzle, scene: Scene): Promise<void> {
    return this.present(loadView(game.id), game.clock, scene);
  }

  /** As `open`, for a view that is not a game's own. */
  async present(loading: View | Promise<View>, clock: Game['clock'], scene: Scene): Promise<void> {
    this.close();
    const opening = (this.opening = { scene });
    const view = await loading;
    const { baked } = this;
    const [oven, phaser] = await Promise.all([
      baked?.art === view.art ? baked.oven : Oven.load(view),
      this.screen.ready,
    ]);
    if (opening !== this.opening) return;
    this.opening = null;
    if (baked?.oven !== oven) baked?.oven.removeTextures(phaser.textures);
    this.baked = { art: view.art, oven };

    const studio = new PhaserStudio(phaser, oven, this.speaker, this.lang, () => this.screen.wake());
    let drawing: Drawing | undefined = undefined;
    const camera = new Camera(
      view.bounds(opening.scene.moment.world),
      view.grid?.square ?? null,
      () => drawing?.hero,
      view.tile,
    );
    camera.screen = this.screen.measure() ?? camera.screen;
    studio.sharpen(camera.shot.zoom, camera.screen.density);
    drawing = view.mount(studio);
    if (!drawing.hero || view.opensWhole) camera.switchTo('whole');
    const performer = new Performer(drawing, studio.motion, clock, opening.scene);
    const markers = phaser.add.graphics().setDepth(MARKER_DEPTH);
    phaser.cameras.main.setBackgroundColor(view.backdrop);
    this.production = { view, phaser, studio, drawing, performer, camera, markers };
    this.container.append(this.screen.canvas, this.buttons.element);
    this.frame();
  }

  show(scene: Scene): void {
    if (this.opening) this.opening.scene = scene;
    this.speaker.hush();
    this.production?.performer.show(scene);
    this.screen.wake();
  }

  play(from: Moment, scene: Scene, speed: number): number {
    if (this.opening) this.opening.scene = scene;
    this.screen.wake();
    return this.production?.performer.play(from, scene, speed) ?? 0;
  }

  mark(cell: Cell | null): void {
    this.marked = cell;
    this.screen.wake();
  }

  destroy(): void {
    this.close();
    // Phaser would read every texture as it goes, and so have it baked.
    void this.screen.ready.then(({ textures }) => this.baked?.oven.removeTextures(textures));
    this.speaker.destroy();
    this.screen.destroy();
  }

  private close(): void {
    this.speaker.hush();
    this.production?.studio.destroy();
    this.production = this.opening = this.marked = null;
    this.screen.canvas.remove();
    this.buttons.element.remove();
  }

  private resize(): void {
    const size = this.screen.measure();
    if (!size || !this.production) return;
    this.production.camera.screen = size;
    this.frame();
  }

  private frame(): void {
    if (!this.production) return;
    const { view, phaser, studio, drawing, performer, camera, markers } = this.production;
    studio.motion.catchUp();
    camera.bounds = view.bounds(performer.scene.moment.world);
    const { shot, screen } = camera;
    const busy = drawing.frame?.(shot);
    const stretched = this.sharpen(studio, shot.zoom, screen.density);
    studio.prepare(shot);
    if (view.grid) drawMarkers(markers, view.grid.square, screen.density / shot.zoom, this.marked, drawing.hero);
    this.screen.render(phaser, screen, shot, (view.grid?.square ?? Infinity) * shot.zoom < 1);
    this.buttons.update(camera, this.lang);
    const takesTouch = (this.byHand && drawing.drag) || !camera.isWhole;
    this.screen.canvas.style.touchAction = takesTouch ? 'none' : camera.isLarge ? 'pan-x pan-y' : 'manipulation';
    if (busy || stretched || studio.motion.isMoving) this.screen.wake();
  }

  /** Bakes for the zoom unless it is still changing, and says whether that is left to do. */
  private sharpen(studio: PhaserStudio, zoom: number, density: number): boolean {
    const now = performance.now();
    if (zoom !== this.zoomed.to) this.zoomed = { to: zoom, at: now };
    const stretch = Math.max(zoom / studio.bakedZoom, studio.bakedZoom / zoom);
    const wait = stretch > 1 && stretch < MOST_STRETCH && now - this.zoomed.at < SETTLE_MS;
    if (!wait) studio.sharpen(zoom, density);
    return wait;
  }

  private gestures(): Gestures {
    let hovered: Cell | null = null;
    const byHand = (
      point: Point,
      ask: (drawing: Drawing, at: Point, world: unknown) => readonly Input[] | void,
    ): void => {
      if (!this.production || !this.byHand) return;
      const { drawing, camera, performer } = this.production;
      const inputs = ask(drawing, camera.worldAt(point), performer.scene.moment.world);
      if (inputs?.length) this.options.onInputs(inputs);
    };
    return {
      tap: (point) => {
        const cell = this.cellAt(point);
        byHand(point, (drawing, at, world) => drawing.tap?.(at, world));
        if (cell) this.options.onPick(cell);
      },
      drag: (phase, point) => byHand(point, (drawing, at, world) => drawing.drag?.(phase, at, world)),
      hover: (point) => {
        const cell = point && this.cellAt(point);
        if (cell?.x !== hovered?.x || cell?.y !== hovered?.y) this.production?.drawing.hover?.(cell);
        hovered = cell;
      },
      pan: (by, oneFinger) => {
        // In play by hand, one finger is a swipe.
        if (this.production?.camera.isWhole || (this.byHand && oneFinger)) return;
        this.production?.camera.panBy(by);
        this.screen.wake();
      },
      zoom: (factor, point) => {
        const changed = this.production?.camera.zoomBy(factor, point) ?? false;
        if (changed) this.screen.wake();
        return changed;
      },
    };
  }

  private cellAt(point: Point): Cell | null {
    if (!this.production?.view.grid) return null;
    const { view, camera, performer } = this.production;
    const { columns, rows } = view.grid!.size(performer.scene.moment.world);
    const at = camera.worldAt(point);
    const [x, y] = [Math.floor(at.x / view.grid!.square), Math.floor(at.y / view.grid!.square)];
    return x >= 0 && y >= 0 && x < columns && y < rows ? { x, y } : null;
  }
}
