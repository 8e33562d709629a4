import { Playhead, type Screen, type Transport } from '../../play/playhead.ts';
import type { Scene } from '../../stage/stage.ts';
import type { Carving } from '../carve.ts';
import { traceOf } from '../carving-trace.ts';

/** The usual controls, for watching a maze being carved. */
export class CarvingPlayer implements Transport {
  private readonly playhead: Playhead;

  constructor(
    maze: Carving,
    screen: Screen,
    private readonly speed: () => number,
    onChange: () => void,
  ) {
    this.playhead = new Playhead(traceOf(maze), 'turns', screen, onChange);
  }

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

  play(): Promise<boolean> {
    if (this.index === this.lastIndex) this.reset();
    return this.playhead.travel({ goesOn: () => true, speed: this.speed });
  }

  pause(): void {
    this.playhead.pause();
  }

  step(): Promise<boolean> {
    const from = this.index;
    return this.playhead.travel({ goesOn: (index) => index === from, speed: () => 1 });
  }

  stepBack(): void {
    this.seek(this.index - 1);
  }

  seek(index: number): void {
    this.playhead.seek(index);
  }

  reset(): void {
    this.seek(0);
  }
}
