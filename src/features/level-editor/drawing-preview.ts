import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Game } from '../../core/engine/game.ts';
import type { Level } from '../../core/engine/level.ts';
import { runTree } from '../../core/engine/run.ts';
import { InputError } from '../../core/input/input-error.ts';
import { treeOf } from '../../core/language/program.ts';
import type { BoardPrograms } from '../../games/contracts/board-programs.ts';
import { pictureOf } from '../../games/registry/load-parts.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { ElementTask } from '../../ui/kit/element-task.ts';
import { drawingOf } from './drawing.ts';
import { texts } from './texts.ts';

/** A program that never ends shows what it has drawn by then. */
const MOST_MOMENTS = 100_000;

/** What the author's blocks draw, as they are edited. */
@define('turtle-drawing-preview')
class DrawingPreview extends LabElement {
  @property({ attribute: false }) level!: Level;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) programs!: BoardPrograms;

  private readonly picture = new ElementTask(this, {
    args: () => [this.level.boards[0], this.level.kind],
    task: () => this.draw(),
    // The verdict says what is wrong with a board.
    onError: (error) => error instanceof InputError || this.lab.complain(error),
  });

  private async draw(): Promise<string> {
    const { game, level, programs } = this;
    const program = drawingOf(level, programs);
    const isProject = level.kind === 'project';
    const pictureOn = (board: unknown): Promise<string> => {
      const [run] = runTree({ game, level: { ...level, boards: [board] } }, treeOf(program), MOST_MOMENTS);
      return pictureOf(game.id, run!.last.world);
    };
    try {
      // On its own board it is framed as the pupil will see it.
      return await pictureOn(level.boards[0]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return pictureOn(programs.withProgram(level.boards[0], [], isProject));
    }
  }

  override render(): TemplateResult | undefined {
    const picture = this.picture.latest;
    return picture ? html`<img src=${picture} alt=${this.say(texts('preview'))} draggable="false" />` : undefined;
  }

  static override styles = css`
    :host {
      min-height: 0;
      overflow: hidden;
      border: 2px solid var(--line);
      border-radius: var(--radius);
      background: var(--card);
    }
    :host([hidden]) {
      display: none;
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
    }
  `;
}
