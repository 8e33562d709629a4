import type { Game } from '../core/engine/game.ts';
import type { Moment } from '../core/engine/moment.ts';
import type { Motion } from './motion.ts';
import type { PhaserCanvas } from './phaser-canvas.ts';
import type { Speaker } from './speaker.ts';
import type { Display, Scene } from './stage.ts';
import type { Drawing } from './view.ts';

/** Takes a drawing from scene to scene. Whatever cuts in, it comes to rest on the last scene that it was given. */
export class SceneAnimator implements Display {
  /** The scene that is drawn, or that is being animated to. */
  scene: Scene;
  private atRest = true;
  private isClosed = false;

  constructor(
    private readonly drawing: Drawing,
    private readonly motion: Motion,
    private readonly speaker: Speaker,
    private readonly screen: PhaserCanvas,
    private readonly clock: Game['clock'],
    scene: Scene,
  ) {
    this.scene = scene;
    this.rest();
  }

  show(scene: Scene): void {
    if (this.isClosed) return;
    this.speaker.hush();
    this.screen.wake();
    this.motion.dropAll();
    this.scene = scene;
    this.rest();
  }

  play(from: Moment, scene: Scene, speed: number): number {
    if (this.isClosed) return 0;
    this.screen.wake();
    const { drawing, motion } = this;
    const { moment } = scene;
    const inTurns = this.clock === 'turns';
    if (inTurns) motion.dropSteps();
    motion.catchUp();
    motion.speed = speed;
    if (!inTurns) drawing.draw(moment.world, scene);
    else if (!this.atRest || this.scene.moment !== from) drawing.draw(from.world, sceneBefore(scene, from));
    this.scene = scene;
    this.atRest = false;

    const change = { before: from.world, after: moment.world, moment };
    const lengths = moment.events.map((event) => drawing.animations[event.type]?.(event, change) ?? 0);
    const ms = inTurns ? Math.max(0, ...lengths) : 0;
    const ending = moment.ending && drawing.endings?.[moment.ending.outcome];
    const finish = (): void => {
      if (inTurns) this.rest();
      if (!ending) return;
      // However fast the run, its ending is worth seeing.
      motion.speed = endingSpeed(speed);
      this.atRest = false;
      ending.play(moment.world);
      motion.after(ending.ms, () => this.rest());
    };
    if (ms > 0) motion.after(ms, finish);
    else finish();
    return ms / speed + (ending ? ending.ms / endingSpeed(speed) : 0);
  }

  /** The drawing is about to be destroyed. */
  close(): void {
    this.isClosed = true;
  }

  private rest(): void {
    this.motion.dropSteps();
    this.drawing.draw(this.scene.moment.world, this.scene);
    this.atRest = true;
    // What a view starts between moments goes at the normal pace.
    this.motion.speed = 1;
  }
}

const endingSpeed = (speed: number): number => Math.min(Math.max(speed, 1), 2);

const sceneBefore = (scene: Scene, moment: Moment): Scene => ({
  moment,
  past: (count) => scene.past(count + 1).slice(0, -1),
});
