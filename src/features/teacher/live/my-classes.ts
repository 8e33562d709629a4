import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ChevronRight, LogOut, Plus } from 'lucide';
import type { ClassSummary, Teacher } from '../../../data/api/shapes.ts';
import { define } from '../../../ui/kit/define.ts';
import { icon } from '../../../ui/kit/icons.ts';
import { spacedCode } from './cards.ts';
import './invitation.ts';
import { LiveElement, liveRoute, liveStyles } from './live-element.ts';
import { NEW_PASSWORD } from './sign-in.ts';

/** A teacher's classes, and their account. */
@define('turtle-my-classes')
class MyClasses extends LiveElement {
  @property({ attribute: false }) me!: Teacher;
  @state() private classes: readonly ClassSummary[] | null = null;
  @state() private hasNewPassword = false;

  protected override firstUpdated(): void {
    this.load(async () => (this.classes = (await this.ask('GET /api/classes')).classes));
  }

  private readonly makeClass = this.submit(async ({ name = '' }) => {
    const { id } = await this.ask('POST /api/classes', { body: { name } });
    this.lab.go(liveRoute({ class: id, view: 'pupils' }));
  });

  private readonly changePassword = this.submit(async ({ current = '', password = '' }) => {
    this.hasNewPassword = false;
    await this.ask('PUT /api/password', { body: { current, password } });
    this.hasNewPassword = true;
  });

  private signOut(): void {
    void this.act(() => this.ask('DELETE /api/session').then(() => this.tellOfSession()));
  }

  override render(): TemplateResult {
    const { classes, me } = this;
    return html`${this.renderProblem()}
      <div class="columns">
        <section class="card stack">
          <h2>${this.word('myClasses')}</h2>
          ${classes?.length === 0 ? html`<p>${this.word('noClasses')}</p>` : nothing}
          ${classes?.map(
            ({ id, name, code }) =>
              html`<button class="class" @click=${() => this.lab.go(liveRoute({ class: id }))}>
                <bdi>${name}</bdi> <span class="soft code">${spacedCode(code)}</span> ${icon(ChevronRight, 'onward')}
              </button>`,
          )}
          <form class="row" @submit=${this.makeClass}>
            ${this.field('name', 'newClassName')}
            <button class="primary">${icon(Plus)} ${this.word('makeClass')}</button>
          </form>
        </section>
        <section class="card stack">
          <div class="row">
            <h2 class="grow"><bdi>${me.name}</bdi> <span class="soft">${me.username}</span></h2>
            <button @click=${this.signOut}>${icon(LogOut)} ${this.word('signOut')}</button>
          </div>
          <turtle-invitation></turtle-invitation>
          <details>
            <summary>${this.word('changePassword')}</summary>
            <form class="stack" @submit=${this.changePassword}>
              ${this.field('current', 'currentPassword', { type: 'password', autocomplete: 'current-password' })}
              ${this.field('password', 'newPassword', NEW_PASSWORD)}
              <button>${this.word('changePassword')}</button>
              <p role="status">${this.hasNewPassword ? this.word('passwordChanged') : nothing}</p>
            </form>
          </details>
        </section>
      </div>`;
  }

  static override styles = [
    liveStyles,
    css`
      .stack > .class {
        justify-self: stretch;
        min-height: 60px;
        border-radius: var(--radius);
        font-size: 19px;
        text-align: start;
      }
      .class bdi {
        flex: 1;
        overflow-wrap: anywhere;
      }
      summary {
        padding-block: 12px;
        cursor: pointer;
      }
    `,
  ];
}
