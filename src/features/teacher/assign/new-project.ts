import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Level } from '../../../core/engine/level.ts';
import { randomId } from '../../../data/progress/records.ts';
import type { Sheet } from '../../../games/contracts/project-kit.ts';
import { loadSheets } from '../../../games/registry/project-kits.ts';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { ElementTask } from '../../../ui/kit/element-task.ts';
import { icon } from '../../../ui/kit/icons.ts';
import { base } from '../../../ui/styles/base.ts';
import { teacherStyles } from '../styles.ts';
import { texts } from '../texts.ts';
import './brief-form.ts';

/** Makes a project level of a game's free sheet and the teacher's own brief. */
@define('turtle-new-project')
class NewProject extends LabElement {
  @property({ attribute: false }) onAdd!: (level: Level) => void;
  @property({ attribute: false }) onDone!: () => void;
  @state() private chosen = 0;

  private readonly levelId = `project-${randomId().slice(0, 8)}`;
  private readonly sheets = new ElementTask(this, {
    args: () => [],
    task: loadSheets,
    onError: (error) => this.lab.complain(error),
  });

  override render(): unknown {
    const sheets = this.sheets.value ?? [];
    const sheet = sheets[this.chosen];
    if (!sheet) return nothing;
    const choice = ({ label, icon: drawing }: Sheet, index: number): TemplateResult =>
      html`<button aria-pressed=${index === this.chosen} @click=${() => (this.chosen = index)}>
        ${icon(drawing)} ${this.say(label)}
      </button>`;
    return html`<section class="card stack">
      <h3>${this.say(texts('ownBrief'))}</h3>
      <p class="soft">${this.say(texts('aboutProjects'))}</p>
      ${sheets.length > 1 ? html`<div class="row">${sheets.map(choice)}</div>` : nothing}
      <turtle-brief-form
        .level=${{ ...sheet.level, id: this.levelId }}
        .isNew=${true}
        .onKeep=${this.onAdd}
        .onDone=${this.onDone}
      ></turtle-brief-form>
    </section>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      :host {
        max-width: 640px;
      }
    `,
  ];
}
