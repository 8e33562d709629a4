import type { Puzzle } from '../engine/level.ts';
import type { Moment } from '../engine/moment.ts';
import { decidingBoard, resultOf, tracesOf, type Result } from '../engine/run.ts';
import type { Trace } from '../engine/trace.ts';
import type { Program } from '../language/program.ts';

/** Moments worked out between two looks at the page. A tick costs far more than a turn. */
const SLICE = { turns: 50_000, ticks: 1000 };

export interface Verdict {
  readonly result: Result;
  /** The board that the result is about. */
  readonly board: number;
}

/** A program's run on every board. It is worked out in slices, so that the page stays alive under any program. */
export class ProgramRun {
  readonly traces: readonly Trace[];
  /** Null if the run was abandoned first. */
  readonly verdict: Promise<Verdict | null>;
  private isAbandoned = false;

  constructor(
    private readonly puzzle: Puzzle,
    readonly program: Program,
    private readonly onProgress: () => void,
  ) {
    this.traces = tracesOf(puzzle, program);
    this.verdict = this.workOut();
  }

  abandon(): void {
    this.isAbandoned = true;
  }

  private async workOut(): Promise<Verdict | null> {
    const endings: Moment[] = [];
    for (const trace of this.traces) {
      while (!trace.extend(SLICE[this.puzzle.game.clock]).last.ending) {
        await new Promise((later) => setTimeout(later));
        if (this.isAbandoned) return null;
        this.onProgress();
      }
      endings.push(trace.last);
    }
    return { result: resultOf(this.puzzle, this.program, endings), board: decidingBoard(endings) };
  }
}
