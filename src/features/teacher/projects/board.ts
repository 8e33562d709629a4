import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { EyeOff } from 'lucide';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { icon } from '../../../ui/kit/icons.ts';
import { modal, modalStyles } from '../../../ui/kit/modal.ts';
import '../../../ui/projects/project-picture.ts';
import { base } from '../../../ui/styles/base.ts';
import { teacherStyles } from '../styles.ts';
import { boardStyles } from './board-styles.ts';
import { entriesForBoard, type WallEntry } from './entries.ts';
import './review.ts';
import { texts } from './texts.ts';

/** How many rows and columns suit a screen that is `shape` times as wide as it is high, as CSS variables. */
function gridFor(count: number, name: string, shape: number): string {
  const rows = Math.max(1, Math.round(Math.sqrt(count / shape)));
  const columns = Math.max(1, Math.ceil(count / rows));
  return `--${name}-rows: ${Math.max(1, Math.ceil(count / columns))}; --${name}-columns: ${columns};`;
}

/** The whole class's pictures on one screen, for the class to look at. It has no mark or comment. It fires `close`. */
@define('turtle-project-board')
class ProjectBoard extends LabElement {
  @property({ attribute: false }) entries: readonly WallEntry[] = [];
  @property() heading = '';
  /** It opens without names, since a name that the class has seen cannot be taken back. */
  @state() private hidesNames = true;
  @state() private opened: string | null = null;

  override render(): TemplateResult {
    const { heading, hidesNames, opened } = this;
    const entries = entriesForBoard(this.entries, hidesNames);
    const grid = gridFor(entries.length, 'wide', 1.9) + gridFor(entries.length, 'tall', 0.95);
    const tools = html`<button aria-pressed=${hidesNames} @click=${() => (this.hidesNames = !hidesNames)}>
      ${icon(EyeOff)} ${this.say(texts('hideNames'))}
    </button>`;
    const body = html`<div class="room">
      <ul .style=${grid}>
        ${repeat(
          entries,
          ({ key }) => key,
          (entry, index) => this.renderEntry(entry, index),
        )}
      </ul>
    </div>`;
    const onClose = (): unknown => this.dispatchEvent(new Event('close'));
    return html`${modal({ heading, lang: this.lab.lang, onClose, tools }, body)}
    ${opened ? html`<turtle-project-review .entries=${entries} .first=${opened} .hidesNames=${hidesNames} @close=${() => (this.opened = null)}></turtle-project-review>` : nothing}`;
  }

  private renderEntry({ key, name, work }: WallEntry, index: number): TemplateResult {
    const number = index + 1;
    return html`<li>
      <button
        aria-label=${this.hidesNames ? this.say(texts('numbered', { number })) : name}
        @click=${() => (this.opened = key)}
      >
        <turtle-project-picture .project=${work.versions[0]}></turtle-project-picture>
        <bdi>${this.hidesNames ? number : name}</bdi>
      </button>
    </li>`;
  }

  static override styles = [base, teacherStyles, modalStyles, boardStyles];
}
