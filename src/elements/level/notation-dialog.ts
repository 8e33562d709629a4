import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { ClipboardList, Play } from 'lucide';
import { InputError } from '../../input/input-error.ts';
import type { Notation } from '../../play/controls.ts';
import type { HandPlayer } from '../../play/hand-player.ts';
import { define } from '../define.ts';
import { icon, iconButton } from '../icons.ts';
import { LabElement } from '../lab.ts';
import { modal, modalStyles } from '../modal.ts';
import { base } from '../styles/base.ts';

/** The moves so far as text to copy, and a place to paste someone else's. A field works where the clipboard API does not. */
@define('turtle-notation')
class NotationDialog extends LabElement {
  @property({ attribute: false }) notation!: Notation<unknown>;
  @property({ attribute: false }) player!: HandPlayer;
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
    this.moves = this.notation.write(this.player.start, this.player.inputs);
    await this.updateComplete;
    this.field.select();
  }

  private playPasted(): void {
    try {
      this.player.load(this.notation.read(this.field.value), 'start');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = this.say(error.phrase);
      return;
    }
    this.dialog.close();
    void this.player.play();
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
