import { css, html, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { Check, Copy, SlidersHorizontal } from 'lucide';
import { define } from '../../elements/define.ts';
import { icon, iconButton } from '../../elements/icons.ts';
import { LabElement } from '../../elements/lab.ts';
import { linkTo } from '../../elements/route.ts';
import { base } from '../../elements/styles/base.ts';
import { InputError } from '../../input/input-error.ts';
import { readPlan, type MazePlan } from '../plan.ts';
import { mazeRoute, type Mode } from './route.ts';
import { texts } from './texts.ts';

const FIELDS = ['width', 'height', 'seed'] as const;

/** A maze's size and seed, to change or to share. */
@define('turtle-maze-plan')
class PlanDialog extends LabElement {
  @property({ attribute: false }) plan!: MazePlan;
  @property({ attribute: false }) mode!: Mode;
  @state() private problem = '';
  @state() private isCopied = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  override render(): TemplateResult {
    const title = this.say(texts('plan'));
    const field = (name: keyof MazePlan): TemplateResult =>
      html`<label
        >${this.say(texts(name))}<input id=${name} type="text" inputmode="numeric" autocomplete="off"
      /></label>`;
    return html`${iconButton(SlidersHorizontal, title, () => this.show())}
      <dialog aria-label=${title}>
        <form @submit=${this.make}>
          <div class="row">${FIELDS.map(field)}</div>
          <p>${this.say(texts('seedHelp'))}</p>
          <p role="alert">${this.problem}</p>
          <div class="row">
            <button type="button" @click=${() => this.dialog.close()}>${this.text('close')}</button>
            <button class="primary">${this.say(texts('make'))}</button>
          </div>
        </form>
        <div class="row">
          <label>
            ${this.say(texts('link'))}
            <input id="link" type="text" readonly .value=${linkTo(mazeRoute(this.plan, this.mode))} />
          </label>
          <button @click=${this.copy} aria-live="polite">
            ${icon(this.isCopied ? Check : Copy)} ${this.say(texts(this.isCopied ? 'copied' : 'copy'))}
          </button>
        </div>
      </dialog>`;
  }

  private field(id: string): HTMLInputElement {
    return this.renderRoot.querySelector(`#${id}`)!;
  }

  private show(): void {
    this.problem = '';
    this.isCopied = false;
    for (const name of FIELDS) this.field(name).value = String(this.plan[name]);
    this.dialog.showModal();
  }

  private make(event: Event): void {
    event.preventDefault();
    const typed = (name: keyof MazePlan): string => this.field(name).value;
    try {
      this.lab.go(
        mazeRoute(readPlan({ width: typed('width'), height: typed('height'), seed: typed('seed') }), this.mode),
      );
      this.dialog.close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = this.say(error.phrase);
    }
  }

  /** The older command, since plain http has no clipboard API. */
  private copy(): void {
    this.field('link').select();
    this.isCopied = document.execCommand('copy');
  }

  static override styles = [
    base,
    css`
      dialog {
        width: 460px;
      }
      form {
        display: grid;
        gap: 8px;
        margin-bottom: 12px;
        padding-bottom: 16px;
        border-bottom: 2px solid var(--line);
      }
      .row {
        display: flex;
        align-items: end;
        justify-content: end;
        gap: 8px;
      }
      label {
        flex: 1;
        min-width: 0;
      }
      input {
        width: 100%;
      }
      p {
        color: var(--soft-ink);
        font-size: 15px;
      }
      [role='alert'] {
        color: var(--trouble);
      }
    `,
  ];
}
