import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Download, KeyRound, Printer, Trash2, UserRoundMinus, UserRoundPlus } from 'lucide';
import type { BodyOf } from '../../../data/api/routes.ts';
import type { ClassPupil, ClassSummary } from '../../../data/api/shapes.ts';
import { define } from '../../../ui/kit/define.ts';
import { download } from '../../../ui/kit/download.ts';
import { icon } from '../../../ui/kit/icons.ts';
import { modal } from '../../../ui/kit/modal.ts';
import { workFileName } from '../../../ui/pupils/save-work.ts';
import { passwordOf, passwordStyles } from './cards.ts';
import { ClassView } from './class-view.ts';
import { liveStyles, type TextKey } from './live-element.ts';
import './merge-form.ts';
import './move-form.ts';
import { nameWithPicture } from './pupil-name.ts';
import { texts } from './texts.ts';

/** All that a teacher can do to one pupil of a class. It fires `close`. */
@define('turtle-pupil-editor')
class PupilEditor extends ClassView {
  @property({ attribute: false }) pupil!: ClassPupil;
  @property({ attribute: false }) onPrint!: () => void;
  @property({ attribute: false }) onMoved!: (to: ClassSummary) => void;

  private get theirs(): { readonly params: { readonly pupil: string } } {
    return { params: { pupil: this.pupil.id } };
  }

  private async change(body: BodyOf<'PATCH /api/pupils/:pupil'>): Promise<void> {
    await this.ask('PATCH /api/pupils/:pupil', { ...this.theirs, body });
    this.close();
  }

  private readonly rename = this.submit(({ name, reading }) => this.change({ name, reading: reading?.trim() || null }));

  private async setRemoved(isRemoved: boolean): Promise<void> {
    const { id, name } = this.pupil;
    await this.change({ isRemoved });
    if (!isRemoved) return;
    this.teacher.offerUndo(texts('wasRemoved', { name }), () =>
      this.ask('PATCH /api/pupils/:pupil', { params: { pupil: id }, body: { isRemoved: false } }).catch(
        this.lab.complain,
      ),
    );
  }

  private async export(): Promise<void> {
    download(workFileName(this.pupil), JSON.stringify(await this.ask('GET /api/pupils/:pupil/export', this.theirs)));
  }

  private confirmThen(
    question: TextKey,
    route: 'DELETE /api/pupils/:pupil' | 'POST /api/pupils/:pupil/password',
  ): void {
    if (confirm(this.word(question, { name: nameWithPicture(this.pupil, this.lab.lang) })))
      void this.act(() => this.ask(route, this.theirs));
  }

  private close(): void {
    this.dispatchEvent(new Event('close'));
  }

  override render(): TemplateResult {
    const { pupil, lab } = this;
    const { isRemoved } = pupil;
    const body = html`<div class="stack scroller">
      ${this.renderProblem()}
      <form class="row" @submit=${this.rename}>
        ${this.field('name', 'name', { value: pupil.name })}
        ${pupil.reading ? this.field('reading', 'reading', { value: pupil.reading, isOptional: true }) : nothing}
        <button>${this.word('rename')}</button>
      </form>
      <div class="row" role="group" aria-labelledby="pictures">
        <p id="pictures">${this.word('picturePassword')}</p>
        ${passwordOf(pupil, lab.lang)}
        <button @click=${this.onPrint}>${icon(Printer)} ${this.word('oneCard')}</button>
        <button @click=${() => this.confirmThen('reallyNewPictures', 'POST /api/pupils/:pupil/password')}>
          ${icon(KeyRound)} ${this.word('newPictures')}
        </button>
      </div>
      <turtle-move-form .live=${this.live} .pupil=${pupil} .onMoved=${this.onMoved}></turtle-move-form>
      <turtle-merge-form .live=${this.live} .pupil=${pupil} .onMerged=${() => this.close()}></turtle-merge-form>
      <div class="row last">
        <button @click=${() => this.act(() => this.export())}>${icon(Download)} ${this.word('exportData')}</button>
        <button @click=${() => this.act(() => this.setRemoved(!isRemoved))}>
          ${icon(isRemoved ? UserRoundPlus : UserRoundMinus)} ${this.word(isRemoved ? 'putBack' : 'remove')}
        </button>
        <button class="danger" @click=${() => this.confirmThen('reallyErasePupil', 'DELETE /api/pupils/:pupil')}>
          ${icon(Trash2)} ${this.word('erase')}
        </button>
      </div>
      <p class="soft">${this.word('removeOrErase')}</p>
    </div>`;
    return html`<div class="small">
      ${modal({ heading: pupil.name, lang: lab.lang, onClose: () => this.close() }, body)}
    </div>`;
  }

  static override styles = [
    liveStyles,
    passwordStyles,
    css`
      :host {
        display: contents;
      }
      #pictures {
        flex-basis: 100%;
        font-size: 15px;
      }
      .last {
        padding-top: 14px;
        border-top: 2px solid var(--line);
      }
    `,
  ];
}
