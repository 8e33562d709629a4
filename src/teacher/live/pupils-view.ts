import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Pencil, Plus, Printer } from 'lucide';
import { listingsOf } from '../../api/listings.ts';
import type { ClassPupil, ListRow } from '../../api/shapes.ts';
import { define } from '../../elements/define.ts';
import { icon } from '../../elements/icons.ts';
import { pupilPicture } from '../../elements/pupils/pictures.ts';
import { spokenAs } from '../../elements/shell/language.ts';
import '../classes/list-import.ts';
import { modal } from '../../elements/modal.ts';
import '../print/printout.ts';
import { cardStyles, signInCards } from './cards.ts';
import { ClassView } from './class-view.ts';
import { liveStyles } from './live-element.ts';
import './pupil-editor.ts';

/** A class's list: adding to it, its sign-in cards, and the way to each pupil's details. */
@define('turtle-class-pupils')
class PupilsView extends ClassView {
  @state() private editing?: string;
  @state() private printing: readonly ClassPupil[] | null = null;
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

  override render(): TemplateResult {
    const { detail, pupils } = this.live;
    const removed = detail.pupils.filter(({ isRemoved }) => isRemoved);
    const edited = detail.pupils.find(({ id }) => id === this.editing);
    return html`${this.renderProblem()}
      <div class="columns">
        <section class="card stack" ?hidden=${!detail.pupils.length}>
          <div class="row">
            <h3 class="grow">${this.word('somePupils', { count: pupils.length })}</h3>
            <button class="sunny" ?disabled=${!pupils.length} @click=${() => (this.printing = pupils)}>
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
      ${edited ? html`<turtle-pupil-editor .live=${this.live} .pupil=${edited} .onPrint=${() => (this.printing = [edited])} @close=${() => (this.editing = undefined)}></turtle-pupil-editor>` : nothing}
      ${this.printing ? this.renderCards(this.printing) : nothing}`;
  }

  private renderNames(pupils: readonly ClassPupil[]): TemplateResult {
    return html`<div class="names">
      ${pupils.map(({ id, name, picture }) => html`<button @click=${() => (this.editing = id)}>${pupilPicture(picture)}<bdi>${name}</bdi>${icon(Pencil)}</button>`)}
    </div>`;
  }

  private renderCards(pupils: readonly ClassPupil[]): TemplateResult {
    const { lang } = this.lab;
    const tools = html`<button class="primary" @click=${() => print()}>${icon(Printer)} ${this.word('print')}</button>`;
    const content = guard([pupils, lang], () => signInCards(this.live.detail, pupils, lang));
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
