import type { Cell, Heading } from '../../engine/grid.ts';
import type { Level } from '../../engine/level.ts';
import { HandPlayer } from '../../play/hand-player.ts';
import type { Transport } from '../../play/transport.ts';
import type { PhaserStage } from '../../stage/create-stage.ts';
import type { View } from '../../stage/view.ts';
import type { Phrase } from '../../text/catalogue.ts';
import { Carving } from '../carve.ts';
import { levelOf } from '../generate.ts';
import { PathFinder } from '../path-finder.ts';
import type { MazePlan } from '../plan.ts';
import type { Tumble } from '../tumble.ts';
import { MazeDrawing, viewOf } from '../view/maze-drawing.ts';
import { inputsAlong, walking, type WalkWorld } from '../walk.ts';
import { CarvingPlayer } from './carving-player.ts';
import type { Mode } from './route.ts';
import { texts } from './texts.ts';

interface Host {
  speed(): number;
  showsSearch(): boolean;
  onChange(): void;
}

/** All that is done with one maze in the lab, apart from the page round it. */
export class Visit {
  mode: Mode = 'carve';
  readonly level: Level;
  readonly carver: CarvingPlayer;
  readonly walker: HandPlayer;
  /** What the last click came to, where that needs saying. */
  news: { readonly words: Phrase; readonly isRefusal: boolean } | null = null;

  private readonly maze: Carving;
  private readonly rows: readonly string[];
  private readonly finder: PathFinder;
  private stage: PhaserStage | null = null;
  private drawing: MazeDrawing | null = null;
  private tumble: Tumble | null = null;
  private isSearching = false;

  constructor(
    readonly plan: MazePlan,
    private readonly host: Host,
  ) {
    this.maze = new Carving(plan);
    this.level = levelOf(this.maze);
    this.rows = this.level.boards[0] as string[];
    this.finder = new PathFinder(this.rows);
    const screen: Pick<PhaserStage, 'show' | 'play'> = {
      show: (scene) => {
        this.clearRoute();
        this.stage?.show(scene);
      },
      play: (from, scene, speed) => {
        this.isSearching = false;
        return this.stage?.play(from, scene, speed) ?? 0;
      },
    };
    this.carver = new CarvingPlayer(this.maze, screen, host.speed, host.onChange);
    this.walker = new HandPlayer({ level: this.level, game: walking }, screen, {
      ...host,
      held: () => [],
      onReset: () => this.clear(),
      onResult: host.onChange,
    });
  }

  get transport(): Transport {
    return this.mode === 'carve' ? this.carver : this.walker;
  }

  get blockCount(): number {
    return this.tumble?.dropped ?? 0;
  }

  present(stage: PhaserStage): Promise<void> {
    this.stage = stage;
    const view = viewOf(
      this.maze,
      (studio) => (this.drawing = new MazeDrawing(studio, this.maze, (cell) => this.preview(cell))),
    );
    return stage.present(view as View, 'turns', this.transport.scene);
  }

  /** Stops, and lets go of the stage. */
  leave(): void {
    this.transport.pause();
    this.stage = this.drawing = this.tumble = null;
  }

  switchTo(mode: Mode): void {
    this.transport.pause();
    this.mode = mode;
    this.clear();
    this.transport.seek(this.transport.index);
  }

  /** Takes away the blocks, the search and the news of them. */
  clear(): void {
    this.news = this.tumble = null;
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
      this.tumble?.tilt(heading);
      this.drawing?.showBlocks(this.tumble);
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
    this.news = { words: texts('searched', { seen: seen.length, count: route.length - 1 }), isRefusal: false };
    this.isSearching = true;
    this.drawing?.spread(seen, go);
  }

  private async drop(cell: Cell): Promise<void> {
    const { Tumble } = await import('../tumble.ts');
    if (this.mode !== 'drop') return;
    (this.tumble ??= new Tumble(this.rows)).drop(cell);
    this.drawing?.showBlocks(this.tumble);
    this.news = null;
    this.host.onChange();
  }

  private refuse(cell: Cell): void {
    this.drawing?.refuse(cell);
    this.news = { words: texts('hedge'), isRefusal: true };
    this.host.onChange();
  }

  private clearRoute(): void {
    this.isSearching = false;
    this.drawing?.showRoute(null);
  }
}
