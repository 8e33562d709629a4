import type { Carving } from '../../games/turtle/maze/carve.ts';
import { Playback } from '../../player/playback/playback.ts';
import { Playhead } from '../../player/playback/playhead.ts';
import { traceOf } from './carving-trace.ts';

/** The usual controls, for watching a maze being carved. */
export class CarvingPlayback extends Playback {
  protected readonly playhead: Playhead;

  constructor(
    maze: Carving,
    private readonly speed: () => number,
    onChange: () => void,
  ) {
    super();
    this.playhead = new Playhead(traceOf(maze), 'turns', onChange);
  }

  play(): Promise<boolean> {
    if (this.index === this.lastIndex) this.reset();
    return this.playhead.advance({ goesOn: () => true, speed: this.speed });
  }

  step(): Promise<boolean> {
    const from = this.index;
    return this.playhead.advance({ goesOn: (index) => index === from, speed: () => 1 });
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
