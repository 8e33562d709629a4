import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { ArrowLeft, Pencil, Plus, Send, Undo2 } from 'lucide';
import type { Course } from '../../curriculum/course.ts';
import type { Pupil } from '../../progress/records.ts';
import { likeliestChange } from '../../progress/stretches.ts';
import { define } from '../define.ts';
import { icon, iconButton } from '../icons.ts';
import { LabElement } from '../lab.ts';
import { modal, modalStyles } from '../modal.ts';
import { base } from '../styles/base.ts';
import './hand-in-panel.ts';
import { pupilPicture } from './pictures.ts';
import { pupilDialogStyles } from './pupil-dialog-styles.ts';
import './pupil-form.ts';
import { stretchList } from './stretch-list.ts';
import { texts } from './texts.ts';

/** Who is playing? It opens as soon as it is on the page, and fires `close`. */
@define('turtle-pupil-dialog')
export class PupilDialog extends LabElement {
  @property({ attribute: false }) course: Course | null = null;
  /** It cannot be closed without an answer. */
  @property({ attribute: false }) insists = false;
  @property({ attribute: false }) handsIn = false;
  @state() private form: 'add' | 'change' | null = null;
  /** The time from which the work under this name is really someone else's. */
  @state() private takingFrom?: number;
  @query('dialog') private dialog!: HTMLDialogElement;

  protected override firstUpdated(): void {
    // Keys that are typed in here are not for the game behind.
    this.addEventListener('keydown', (event) => event.stopPropagation());
  }

  private async choose(pupil: Pupil): Promise<void> {
    await this.lab.pupils.switchTo(pupil, this.takingFrom);
    this.form = null;
    if (!this.handsIn) this.dialog.close();
  }

  private onClose(): void {
    if (this.insists && !this.lab.pupils.hasChosen && this.isConnected) this.dialog.showModal();
    else this.dispatchEvent(new Event('close'));
  }

  override render(): TemplateResult {
    const { current, all } = this.lab.pupils;
    const form = all.length ? this.form : 'add';
    const handsIn = this.handsIn && current && !this.insists;
    const question = form ? 'yourName' : this.takingFrom ? 'whichIsYours' : null;
    const heading = handsIn ? this.text('handIn') : question ? this.say(texts(question)) : this.text('whoIsPlaying');
    const canGoBack = all.length > 0 && (form || this.takingFrom);
    const goBack = (): unknown => (form ? (this.form = null) : (this.takingFrom = undefined));
    const back = canGoBack ? iconButton(ArrowLeft, this.say(texts('back')), goBack, { classes: 'quiet' }) : nothing;
    const dialog = modal(
      { heading, back, lang: this.lab.lang, isFitted: true, insists: this.insists, onClose: () => this.onClose() },
      handsIn
        ? html`<turtle-hand-in .course=${this.course}></turtle-hand-in>`
        : form
          ? this.renderForm(form)
          : this.renderChoice(),
    );
    return html`<div class="childs-words">${dialog}</div>`;
  }

  private renderForm(form: 'add' | 'change'): TemplateResult {
    return html`<turtle-pupil-form
      .pupil=${form === 'change' ? this.lab.pupils.current : null}
      .onDone=${(pupil: Pupil | null) => (pupil ? this.choose(pupil) : (this.form = null))}
    ></turtle-pupil-form>`;
  }

  private renderChoice(): TemplateResult {
    const { lab, takingFrom } = this;
    const { current, all } = lab.pupils;
    const offered = takingFrom ? all.filter(({ id }) => id !== current?.id) : all;
    return html`
      ${
        takingFrom
          ? html`${stretchList(lab, takingFrom, (from) => (this.takingFrom = from))}
              <p>${this.say(texts('nowTapYourName', { name: current!.name }))}</p>`
          : nothing
      }
      <div class="pupils">
        ${offered.map(
          (pupil) =>
            html`<button aria-current=${pupil.id === current?.id && !this.insists} @click=${() => this.choose(pupil)}>
              ${pupilPicture(pupil.picture)}<bdi>${pupil.name}</bdi>
            </button>`,
        )}
        <button class="add" @click=${() => (this.form = 'add')}>${icon(Plus)}${this.say(texts('newPupil'))}</button>
      </div>
      ${current && !takingFrom && !this.insists ? this.renderActions(current) : nothing}
    `;
  }

  private renderActions({ name }: Pupil): TemplateResult {
    const { stretches } = this.lab.progress;
    const guess = stretches[likeliestChange(stretches)];
    return html`<footer>
      ${this.course ? html`<button class="sunny" @click=${() => (this.handsIn = true)}>${icon(Send)} ${this.text('handIn')}</button>` : nothing}
      ${guess ? html`<button @click=${() => (this.takingFrom = guess.from)}>${icon(Undo2)} ${this.say(texts('wrongName', { name }))}</button>` : nothing}
      <button @click=${() => (this.form = 'change')}>${icon(Pencil)} ${this.say(texts('change'))}</button>
    </footer>`;
  }

  static override styles = [base, modalStyles, pupilDialogStyles];
}
