import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Pencil, Plus, Printer, Undo2 } from 'lucide';
import { listingsOf } from '../../api/listings.ts';
import type { ClassPupil, ClassSummary, ListRow } from '../../api/shapes.ts';
import { define } from '../../elements/define.ts';
import { icon } from '../../elements/icons.ts';
import { pupilPicture } from '../../elements/pupils/pictures.ts';
import { spokenAs } from '../../elements/shell/language.ts';
import '../classes/list-import.ts';
import { modal } from '../../elements/modal.ts';
import '../print/printout.ts';
import { cardStyles, signInCards } from './cards.ts';
import { ClassView } from './class-view.ts';
import type { LiveClass } from './feed.ts';
import { liveStyles } from './live-element.ts';
import './pupil-editor.ts';

interface Cards {
  readonly group: ClassSummary;
  readonly pupils: readonly ClassPupil[];
}

/** A class's list: adding to it, its sign-in cards, and the way to each pupil's details. */
@define('turtle-class-pupils')
class PupilsView extends ClassView {
  @state() private editing?: string;
  @state() private printing: Cards | null = null;
  /** Those who have been taken off the list since this view was opened. `to` is where one was moved. */
  @state() private gone: readonly { readonly pupil: ClassPupil; readonly to?: ClassSummary }[] = [];
  @state() private report = '';

  private readonly import = (lines: readonly ListRow[]): Promise<void> =>
    this.act(async () => {
      const pupils = lines.map(({ name, reading }) => ({ name, reading: reading || undefined }));
      const { rows } = await this.ask('POST /api/classes/:class/list', { params: this.params, body: { pupils } });
      const count = (wanted: string): number => rows.filter(({ status }) => status === wanted).length;
      this.report = this.word('imported', { count: count('new') });
      if (count('removed')) this.report += ` ${this.word('stillRemoved', { count: count('removed') })}`;
    });

  private readonly add = this.submit(({ name = '' }) =>
    this.ask('POST /api/classes/:class/pupils', { params: this.params, body: { name } }),
  );

  private async noteGone(pupil: ClassPupil, to?: ClassSummary): Promise<void> {
    this.editing = undefined;
    this.gone = [{ pupil, to }, ...this.gone.filter((one) => one.pupil.id !== pupil.id)];
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.done')?.focus();
  }

  private async putBack(id: string): Promise<void> {
    await this.ask('PATCH /api/pupils/:pupil', { params: { pupil: id }, body: { isRemoved: false } });
    this.gone = this.gone.filter(({ pupil }) => pupil.id !== id);
  }

  override render(): TemplateResult {
    const { detail, pupils } = this.live;
    const removed = detail.pupils.filter(({ isRemoved }) => isRemoved);
    const edited = detail.pupils.find(({ id }) => id === this.editing);
    return html`${this.renderProblem()} ${this.gone.map(({ pupil, to }) => this.renderGone(pupil, to))}
      <div class="columns">
        <section class="card stack" ?hidden=${!detail.pupils.length}>
          <div class="row">
            <h3 class="grow">${this.word('somePupils', { count: pupils.length })}</h3>
            <button
              class="sunny"
              ?disabled=${!pupils.length}
              @click=${() => (this.printing = { group: detail, pupils })}
            >
              ${icon(Printer)} ${this.word('cards')}
            </button>
          </div>
          ${this.renderNames(pupils)}
          ${
            removed.length
              ? html`<h3>${this.word('removed')}</h3>
                  ${this.renderNames(removed)}`
              : nothing
          }
          <form class="row" @submit=${this.add}>
            ${this.field('name', 'onePupil')} <button>${icon(Plus)} ${this.word('add')}</button>
          </form>
        </section>
        <section class="card stack">
          <h3>${this.word('importList')}</h3>
          <turtle-list-import .pupils=${listingsOf(detail.pupils)} .onImport=${this.import}></turtle-list-import>
          <p role="status">${this.report}</p>
        </section>
      </div>
      ${edited ? this.renderEditor(edited) : nothing} ${this.printing ? this.renderCards(this.printing) : nothing}`;
  }

  private renderEditor(pupil: ClassPupil): TemplateResult {
    return html`<turtle-pupil-editor
      .live=${this.live}
      .pupil=${pupil}
      .onPrint=${() => (this.printing = { group: this.live.detail, pupils: [pupil] })}
      .onMoved=${(to: ClassSummary) => this.noteGone(pupil, to)}
      .onRemoved=${() => this.noteGone(pupil)}
      @close=${() => (this.editing = undefined)}
    ></turtle-pupil-editor>`;
  }

  private renderGone(pupil: ClassPupil, to?: ClassSummary): unknown {
    const { id, name, picture } = pupil;
    const action = to
      ? html`<button @click=${() => (this.printing = { group: to, pupils: [pupil] })}>
          ${icon(Printer)} ${this.word('newCard')}
        </button>`
      : html`<button @click=${() => this.act(() => this.putBack(id))}>${icon(Undo2)} ${this.text('undo')}</button>`;
    return html`<div class="row done" role="status" tabindex="-1">
      ${pupilPicture(picture)}
      <p class="grow">${to ? this.word('wasMoved', { name, group: to.name }) : this.word('wasRemoved', { name })}</p>
      ${action}
    </div>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get('live') as LiveClass | undefined;
    if (!before || before.detail === this.live.detail) return;
    // A pupil who has since been put back or erased has nothing left to undo.
    const removedIn = ({ detail }: LiveClass, id: string): boolean =>
      detail.pupils.some((one) => one.id === id && one.isRemoved);
    this.gone = this.gone.filter(({ pupil: { id }, to }) => to || !removedIn(before, id) || removedIn(this.live, id));
  }

  private renderNames(pupils: readonly ClassPupil[]): TemplateResult {
    return html`<div class="names">
      ${pupils.map(({ id, name, picture }) => html`<button @click=${() => (this.editing = id)}>${pupilPicture(picture)}<bdi>${name}</bdi>${icon(Pencil)}</button>`)}
    </div>`;
  }

  private renderCards({ group, pupils }: Cards): TemplateResult {
    const { lang } = this.lab;
    const tools = html`<button class="primary" @click=${() => print()}>${icon(Printer)} ${this.word('print')}</button>`;
    const content = guard([pupils, lang], () => signInCards(group, pupils, lang));
    return modal(
      { heading: this.word('cards'), lang, tools, onClose: () => (this.printing = null) },
      html`<div class="scroller stack" tabindex="0">
        ${/^(localhost|127\.|\[::1\])/.test(location.hostname) ? html`<p class="trouble">${this.word('onlyThisComputer')}</p>` : nothing}
        <turtle-printout .content=${content} .contentStyles=${cardStyles} .language=${spokenAs(lang)}></turtle-printout>
      </div>`,
    );
  }

  static override styles = [
    liveStyles,
    css`
      .names {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
        gap: 6px;
      }
      .names button {
        padding: 2px 8px;
        border-radius: 12px;
        box-shadow: none;
        text-align: start;
      }
      .names bdi {
        flex: 1;
        overflow-wrap: anywhere;
      }
      .names .icon {
        width: 16px;
        color: var(--soft-ink);
      }
    `,
  ];
}
