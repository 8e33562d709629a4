import { Playhead, type Screen } from '../../play/playhead.ts';
import { Transport } from '../../play/transport.ts';
import type { Carving } from '../carve.ts';
import { traceOf } from '../carving-trace.ts';

/** The usual controls, for watching a maze being carved. */
export class CarvingPlayer extends Transport {
  protected readonly playhead: Playhead;

  constructor(
    maze: Carving,
    screen: Screen,
    private readonly speed: () => number,
    onChange: () => void,
  ) {
    super();
    this.playhead = new Playhead(traceOf(maze), 'turns', screen, onChange);
  }

  play(): Promise<boolean> {
    if (this.index === this.lastIndex) this.reset();
    return this.playhead.travel({ goesOn: () => true, speed: this.speed });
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
