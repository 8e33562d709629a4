import { css, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { explain } from '../../engine/explain.ts';
import type { Cell } from '../../engine/grid.ts';
import { runPuzzle, type Result } from '../../engine/run.ts';
import { starsFor } from '../../engine/stars.ts';
import type { Program } from '../../language/program.ts';
import { define } from '../define.ts';
import { texts } from '../texts.ts';
import type { Speech } from './speech.ts';
import { taskOf } from './verdict.ts';
import { Workbench } from './workbench.ts';

/** A level of the kind `predict`: the pupil picks the square where the program will stop, and then watches it run. */
@define('turtle-prediction-bench')
class PredictionBench extends Workbench {
  @state() private guess: Cell | null = null;
  /** Set when Run was pressed with no square picked. */
  @state() private isReminding = false;
  /** A host page's `run()` needs no guess. */
  private isHostsRun = false;
  private judged: Result | null = null;

  private readonly stageListener = { onPick: (square: Cell) => this.pick(square) };

  override run(): Promise<Result> {
    this.isHostsRun = true;
    const running = super.run();
    this.isHostsRun = false;
    return running;
  }

  protected override begin(): void {
    super.begin();
    this.guess = null;
    this.isReminding = false;
  }

  private pick(square: Cell): void {
    if (this.transport.isPlaying || this.lab.readonly) return;
    this.transport.reset();
    this.guess = square;
    this.isReminding = false;
  }

  protected override programToRun(): Program | null {
    this.isReminding = !this.guess && !this.isHostsRun && !this.lab.readonly;
    return this.isReminding ? null : super.programToRun();
  }

  protected override report(result: Result, program: Program): void {
    const prediction = this.guess && { square: this.guess };
    this.judged = prediction && runPuzzle(this.puzzle, prediction);
    super.report(this.judged ?? result, prediction ?? program);
  }

  protected override get speech(): Speech {
    const { guess, judged, puzzle, transport } = this;
    const { ending, world } = transport.scene.moment;
    if (this.isReminding) return { mood: 'oops', words: texts('pickFirst') };
    if (!ending || !transport.result || !judged) {
      return guess && !transport.hasRun ? { mood: 'calm', words: texts('picked') } : taskOf(puzzle);
    }
    const words = explain(puzzle, judged.reason, world);
    return judged.outcome === 'win'
      ? { mood: 'happy', words, stars: starsFor(puzzle.level, judged) }
      : { mood: 'oops', words };
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.stage.listener = this.stageListener;
    this.stage.marked = this.guess;
  }

  static override styles = [
    ...Workbench.styles,
    css`
      /* On a phone, the squares are what a finger must hit. The tools move into a corner of the program's room. */
      @container lab (max-width: 559px) {
        :host {
          grid-template:
            'speech' auto
            'view' minmax(0, 11fr)
            'blocks' minmax(0, 10fr)
            'transport' auto
            / minmax(0, 1fr);
        }
        .tools,
        .timeline {
          grid-area: blocks;
          z-index: 1;
          place-self: start end;
          margin: 2px 14px;
        }
        .timeline {
          align-self: end;
          width: 35%;
        }
        .count,
        .timeline:disabled {
          display: none;
        }
      }
    `,
  ];
}
