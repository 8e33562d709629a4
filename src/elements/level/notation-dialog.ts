import { css, html, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { ClipboardList } from 'lucide';
import { InputError } from '../../input/input-error.ts';
import type { Notation } from '../../play/controls.ts';
import type { HandPlayer } from '../../play/hand-player.ts';
import { define } from '../define.ts';
import { iconButton } from '../icons.ts';
import { LabElement } from '../lab.ts';
import { base } from '../styles/base.ts';

/** The moves so far as text to copy, and a place to paste someone else's. A field works where the clipboard API does not. */
@define('turtle-notation')
class NotationDialog extends LabElement {
  @property({ attribute: false }) notation!: Notation<unknown>;
  @property({ attribute: false }) player!: HandPlayer;
  @state() private problem = '';
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('textarea') private field!: HTMLTextAreaElement;

  override render(): TemplateResult {
    const title = this.text('notation', { name: this.notation.name });
    return html`${iconButton(ClipboardList, title, () => this.show())}
      <dialog aria-label=${title}>
        <label>${title}<textarea rows="5" spellcheck="false" autocapitalize="off"></textarea></label>
        <p role="alert">${this.problem}</p>
        <button @click=${() => this.dialog.close()}>${this.text('close')}</button>
        <button class="primary" @click=${this.playPasted}>${this.text('playMoves')}</button>
      </dialog>`;
  }

  private show(): void {
    this.problem = '';
    this.field.value = this.notation.write(this.player.start, this.player.inputs);
    this.dialog.showModal();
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
    css`
      dialog {
        width: 480px;
        text-align: end;
      }
      label {
        display: grid;
        gap: 8px;
        text-align: start;
      }
      dialog button {
        margin-bottom: 6px;
      }
      textarea {
        font-family: ui-monospace, monospace;
        word-break: break-all;
      }
      p {
        margin-block: 8px;
        color: var(--trouble);
        text-align: start;
      }
    `,
  ];
}
