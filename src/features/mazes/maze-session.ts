import type { Cell, Heading } from '../../core/engine/grid.ts';
import type { Level } from '../../core/engine/level.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { Carving } from '../../games/turtle/maze/carve.ts';
import { levelOf } from '../../games/turtle/maze/generate.ts';
import type { MazePlan } from '../../games/turtle/maze/plan.ts';
import { HandPlayback } from '../../player/playback/hand-playback.ts';
import type { Playback } from '../../player/playback/playback.ts';
import type { Display, Stage } from '../../stage/stage.ts';
import type { View } from '../../stage/view.ts';
import { CarvingPlayback } from './carving-playback.ts';
import type { FallingBlocks } from './falling-blocks.ts';
import { PathFinder } from './path-finder.ts';
import type { Mode } from './route.ts';
import { texts } from './texts.ts';
import { MazeDrawing, viewOf } from './view/maze-drawing.ts';
import { inputsAlong, walking, type WalkWorld } from './walk.ts';

interface Host {
  speed(): number;
  showsSearch(): boolean;
  onChange(): void;
}

/** All that is done with one maze in the lab, apart from the page round it. */
export class MazeSession {
  mode: Mode = 'carve';
  readonly level: Level;
  readonly carver: CarvingPlayback;
  readonly walker: HandPlayback;
  /** What the last click came to, where that needs saying. */
  notice: { readonly words: Phrase; readonly isRefusal: boolean } | null = null;

  private readonly maze: Carving;
  private readonly rows: readonly string[];
  private readonly finder: PathFinder;
  private drawing: MazeDrawing | null = null;
  private falling: FallingBlocks | null = null;
  private isSearching = false;

  constructor(
    readonly plan: MazePlan,
    private readonly host: Host,
  ) {
    this.maze = new Carving(plan);
    this.level = levelOf(this.maze);
    this.rows = this.level.boards[0] as string[];
    this.finder = new PathFinder(this.rows);
    this.carver = new CarvingPlayback(this.maze, host.speed, host.onChange);
    this.walker = new HandPlayback(
      { level: this.level, game: walking },
      {
        ...host,
        held: () => [],
        onReset: () => this.clear(),
        onResult: host.onChange,
      },
    );
  }

  get playback(): Playback {
    return this.mode === 'carve' ? this.carver : this.walker;
  }

  get blockCount(): number {
    return this.falling?.dropped ?? 0;
  }

  async present(stage: Stage): Promise<void> {
    const view = viewOf(
      this.maze,
      (context) => (this.drawing = new MazeDrawing(context, this.maze, (cell) => this.preview(cell))),
    );
    const display = await stage.open(view as View, 'turns', this.playback.scene);
    if (!display) return;
    const withRoute: Display = {
      show: (scene) => {
        this.clearRoute();
        display.show(scene);
      },
      play: (from, scene, speed) => {
        this.isSearching = false;
        return display.play(from, scene, speed);
      },
    };
    // The one in use goes last, so that its scene stays on show.
    for (const playback of [this.carver, this.walker, this.playback]) playback.showOn(withRoute);
  }

  /** Stops, and lets go of the stage. */
  leave(): void {
    this.playback.pause();
    this.drawing = this.falling = null;
  }

  switchTo(mode: Mode): void {
    this.playback.pause();
    this.mode = mode;
    this.clear();
    this.playback.seek(this.playback.index);
  }

  /** Takes away the blocks, the search and the words about them. */
  clear(): void {
    this.notice = this.falling = null;
    this.drawing?.showBlocks(null);
    this.drawing?.clearSearch();
    this.host.onChange();
  }

  /** A square was clicked. */
  async pick(cell: Cell): Promise<void> {
    if (this.mode === 'carve') return;
    if (!this.maze.isOpen(cell)) this.refuse(cell);
    else if (this.mode === 'walk') this.walkTo(cell);
    else await this.drop(cell);
  }

  /** Drops a block on the turtle's square, for someone who does not point. */
  dropAtTurtle(): Promise<void> {
    return this.drop(this.turtle);
  }

  /** A key, a swipe or the pad: one square that way, or that way is down. */
  steer(heading: Heading): void {
    if (this.mode === 'drop') {
      this.falling?.tilt(heading);
      this.drawing?.showBlocks(this.falling);
    } else {
      this.clear();
      this.clearRoute();
      this.walker.move([[heading]]);
    }
  }

  private get turtle(): Cell {
    return (this.walker.scene.moment.world as WalkWorld).turtle;
  }

  private preview(cell: Cell | null): void {
    const { walker } = this;
    if (this.mode !== 'walk' || walker.isPlaying || this.isSearching || walker.scene.moment.ending) return;
    this.drawing?.showRoute(cell && this.finder.search(this.turtle, cell).route);
  }

  private walkTo(cell: Cell): void {
    const { walker } = this;
    if (walker.scene.moment.ending) return;
    const { route, seen } = this.finder.search(this.turtle, cell);
    if (!route) return this.refuse(cell);
    const go = (): void => {
      this.drawing?.showRoute(route);
      this.isSearching = false;
      walker.move(inputsAlong(route));
    };
    walker.seek(walker.index);
    this.clear();
    if (!this.host.showsSearch()) return go();
    this.notice = { words: texts('searched', { seen: seen.length, count: route.length - 1 }), isRefusal: false };
    this.isSearching = true;
    this.drawing?.spread(seen, go);
  }

  private async drop(cell: Cell): Promise<void> {
    const { FallingBlocks } = await import('./falling-blocks.ts');
    if (this.mode !== 'drop') return;
    (this.falling ??= new FallingBlocks(this.rows)).drop(cell);
    this.drawing?.showBlocks(this.falling);
    this.notice = null;
    this.host.onChange();
  }

  private refuse(cell: Cell): void {
    this.drawing?.refuse(cell);
    this.notice = { words: texts('hedge'), isRefusal: true };
    this.host.onChange();
  }

  private clearRoute(): void {
    this.isSearching = false;
    this.drawing?.showRoute(null);
  }
}
