import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Dices, Plus } from 'lucide';
import type { Level } from '../../../core/engine/level.ts';
import type { Phrase } from '../../../core/text/catalogue.ts';
import { entryOf, type LevelEntry } from '../../../data/curriculum/course.ts';
import { generateMaze } from '../../../games/turtle/maze/generate.ts';
import { readPlan } from '../../../games/turtle/maze/plan.ts';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { icon } from '../../../ui/kit/icons.ts';
import '../../../ui/kit/thumbnail.ts';
import { base } from '../../../ui/styles/base.ts';
import { phraseOf } from '../../../ui/text/error-phrase.ts';
import { inEveryLanguage } from '../../../ui/text/in-every-language.ts';
import { teacherStyles } from '../styles.ts';
import { texts } from '../texts.ts';

/** An assignment holds its mazes whole, and the largest of these still fits a QR code. */
const SIDES = [5, 7, 9, 11, 15, 21, 31, 41];

const anySeed = (): string => String(1 + Math.floor(Math.random() * 9999));

/** Makes a maze from a size and a seed. */
@define('turtle-maze-form')
class MazeForm extends LabElement {
  @property({ attribute: false }) onAdd!: (maze: Level) => void;
  @state() private plan = { width: '11', height: '11', seed: anySeed() };
  @state() private added: Level | null = null;

  private made: { readonly maze: Level; readonly entry: LevelEntry } | null = null;
  private problem: Phrase | null = null;

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.has('plan')) return;
    this.made = this.problem = null;
    try {
      const plan = readPlan(this.plan);
      const maze = { ...generateMaze(plan), title: inEveryLanguage(texts('mazeTitle', { ...plan })) };
      this.made = { maze, entry: entryOf(maze) };
    } catch (error) {
      this.problem = phraseOf(error);
    }
  }

  private onInput({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    this.plan = { ...this.plan, [name]: value };
  }

  override render(): TemplateResult {
    const { made, plan, problem } = this;
    const side = (name: 'width' | 'height'): TemplateResult =>
      html`<label class="field">
        ${this.say(texts(name))}
        <select name=${name}>
          ${SIDES.map((length) => html`<option .selected=${String(length) === plan[name]}>${length}</option>`)}
        </select>
      </label>`;
    return html`<div class="row" @input=${this.onInput}>
        ${side('width')} ${side('height')}
        <label class="field"
          >${this.say(texts('seed'))} <input type="text" inputmode="numeric" name="seed" size="8" .value=${plan.seed}
        /></label>
        <button @click=${() => (this.plan = { ...plan, seed: anySeed() })}>
          ${icon(Dices)} ${this.say(texts('anotherMaze'))}
        </button>
        <button class="primary" ?disabled=${!made} @click=${() => this.onAdd((this.added = made!.maze))}>
          ${icon(Plus)} ${this.say(texts('addMaze'))}
        </button>
      </div>
      <p role="status" class=${problem ? 'trouble' : 'soft'}>
        ${this.say(problem ?? texts(made?.maze === this.added ? 'mazeAdded' : 'aboutSeeds'))}
      </p>
      ${made ? html`<turtle-thumbnail .source=${made.entry}></turtle-thumbnail>` : nothing}`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      .row {
        align-items: end;
      }
      turtle-thumbnail {
        width: min(100%, 560px);
        height: 55cqh;
        border-radius: var(--radius);
      }
    `,
  ];
}
