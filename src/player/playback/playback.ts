import type { Display, Scene } from '../../stage/stage.ts';
import type { Playhead } from './playhead.ts';

/** What Run, Step and the timeline act on, whether a program plays, a person, or a maze being carved. */
export abstract class Playback {
  protected abstract readonly playhead: Playhead;

  get index(): number {
    return this.playhead.index;
  }

  get lastIndex(): number {
    return this.playhead.trace.lastIndex;
  }

  get isPlaying(): boolean {
    return this.playhead.isPlaying;
  }

  get scene(): Scene {
    return this.playhead.scene;
  }

  get display(): Display | null {
    return this.playhead.display;
  }

  /** Shows the current moment, and every later one, on `display`. */
  showOn(display: Display | null): void {
    this.playhead.display = display;
    display?.show(this.scene);
  }

  pause(): void {
    this.playhead.pause();
  }

  abstract play(): unknown;
  abstract step(): unknown;
  abstract stepBack(): unknown;
  abstract seek(index: number): void;
  abstract reset(): void;
}
