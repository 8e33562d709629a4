import type { Scene } from '../stage/stage.ts';
import type { Playhead } from './playhead.ts';

/** What Run, Step and the timeline act on, whether a program plays, a person, or a maze being carved. */
export abstract class Transport {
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

  pause(): void {
    this.playhead.pause();
  }

  abstract play(): unknown;
  abstract step(): unknown;
  abstract stepBack(): unknown;
  abstract seek(index: number): void;
  abstract reset(): void;
}
