import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { ClipboardList, Play } from 'lucide';
import { InputError } from '../../core/input/input-error.ts';
import type { Notation } from '../../games/contracts/hand-controls.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { icon, iconButton } from '../../ui/kit/icons.ts';
import { modal, modalStyles } from '../../ui/kit/modal.ts';
import { base } from '../../ui/styles/base.ts';
import type { HandPlayback } from '../playback/hand-playback.ts';

/** The moves so far as text to copy, and a place to paste someone else's. A field works where the clipboard API does not. */
@define('turtle-notation')
class NotationDialog extends LabElement {
  @property({ attribute: false }) notation!: Notation<unknown>;
  @property({ attribute: false }) playback!: HandPlayback;
  /** The moves as they were when the dialog opened. Null while it is closed. */
  @state() private moves: string | null = null;
  @state() private problem = '';
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('textarea') private field!: HTMLTextAreaElement;

  override render(): TemplateResult {
    const heading = this.text('notation', { name: this.notation.name });
    const onClose = (): void => void (this.moves = null);
    return html`${iconButton(ClipboardList, heading, () => this.show())}
    ${this.moves === null ? nothing : modal({ heading, lang: this.lab.lang, isFitted: true, onClose }, this.renderForm(heading))}`;
  }

  private renderForm(label: string): TemplateResult {
    return html`<textarea
        rows="5"
        aria-label=${label}
        spellcheck="false"
        autocapitalize="off"
        autofocus
        .value=${this.moves}
      ></textarea>
      <div class="dialog-actions">
        <p role="alert">${this.problem}</p>
        <button class="primary" @click=${this.playPasted}>${icon(Play, 'solid')} ${this.text('playMoves')}</button>
      </div>`;
  }

  private async show(): Promise<void> {
    this.problem = '';
    this.moves = this.notation.write(this.playback.start, this.playback.inputs);
    await this.updateComplete;
    this.field.select();
  }

  private playPasted(): void {
    try {
      this.playback.load(this.notation.read(this.field.value), 'start');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = this.say(error.phrase);
      return;
    }
    this.dialog.close();
    void this.playback.play();
  }

  static override styles = [
    base,
    modalStyles,
    css`
      textarea {
        font-family: ui-monospace, monospace;
        word-break: break-all;
        resize: none;
      }
      p {
        flex: 1 1 200px;
        color: var(--trouble);
      }
    `,
  ];
}
