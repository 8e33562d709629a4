import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { X } from 'lucide';
import type { LevelEntry } from '../curriculum/course.ts';
import { define } from '../elements/define.ts';
import { iconButton } from '../elements/icons.ts';
import { base } from '../elements/styles/base.ts';
import '../elements/thumbnail.ts';
import { loadPuzzle } from '../games/load.ts';
import { localized, type LocalizedText } from '../text/localized.ts';
import { cardStyles } from './card-styles.ts';
import { EditorElement } from './editor-element.ts';
import { editCopy } from './route.ts';

/** A course, or a file's collection. */
export interface Pile {
  readonly title: LocalizedText;
  readonly levels: readonly LevelEntry[];
}

/** A dialog, open for as long as it is on the page, in which to choose the level to copy. */
@define('turtle-copy-picker')
class CopyPicker extends EditorElement {
  @property({ attribute: false }) piles: readonly Pile[] = [];
  @property({ attribute: false }) onClose!: () => void;
  @state() private shown = 0;
  @query('dialog') private dialog!: HTMLDialogElement;

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  private async pick(entry: LevelEntry): Promise<void> {
    const { lab } = this;
    this.dialog.close();
    try {
      editCopy(lab, (await loadPuzzle(await entry.load())).level);
    } catch (error) {
      lab.complain(error);
    }
  }

  override render(): TemplateResult {
    const { piles } = this;
    const pile = piles[this.shown] ?? piles[0]!;
    const choose = ({ target }: Event): unknown => (this.shown = (target as HTMLSelectElement).selectedIndex);
    return html`<dialog aria-labelledby="heading" @close=${this.onClose}>
      <header>
        <h2 id="heading">${this.words('chooseLevel')}</h2>
        ${iconButton(X, this.text('close'), () => this.dialog.close(), { classes: 'quiet' })}
        ${
          piles.length > 1
            ? html`<select aria-label=${this.text('courses')} @change=${choose}>
                ${piles.map(({ title }) => html`<option>${this.say(localized(title))}</option>`)}
              </select>`
            : nothing
        }
      </header>
      <ul class="cards">
        ${pile.levels.map(
          (entry) =>
            html`<li>
              <button class="level" @click=${() => this.pick(entry)}>
                <turtle-thumbnail .source=${entry}></turtle-thumbnail> ${this.say(localized(entry.title ?? entry.id))}
              </button>
            </li>`,
        )}
      </ul>
    </dialog>`;
  }

  static override styles = [
    base,
    cardStyles,
    css`
      dialog {
        width: 100%;
        height: 100%;
        font-size: 15px;
      }
      header {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: center;
        gap: 4px;
        margin-bottom: 12px;
        font-size: 17px;
      }
      select {
        grid-column: 1 / -1;
      }
      .cards {
        --card-width: 125px;
      }
    `,
  ];
}
