import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { SlidersHorizontal } from 'lucide';
import { define } from '../../elements/define.ts';
import { iconButton } from '../../elements/icons.ts';
import { LabElement } from '../../elements/lab.ts';
import { modal, modalStyles } from '../../elements/modal.ts';
import { linkTo } from '../../elements/route.ts';
import { base } from '../../elements/styles/base.ts';
import { InputError } from '../../input/input-error.ts';
import '../../share/copy-field.ts';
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
  @state() private isOpen = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  override render(): TemplateResult {
    const heading = this.say(texts('plan'));
    const onClose = (): void => {
      this.isOpen = false;
      this.problem = '';
    };
    return html`${iconButton(SlidersHorizontal, heading, () => (this.isOpen = true))}
    ${this.isOpen ? modal({ heading, lang: this.lab.lang, isFitted: true, onClose }, this.renderForm()) : nothing}`;
  }

  private renderForm(): TemplateResult {
    const field = (name: keyof MazePlan): TemplateResult =>
      html`<label
        >${this.say(texts(name))}<input
          name=${name}
          type="text"
          inputmode="numeric"
          autocomplete="off"
          ?autofocus=${name === 'width'}
          value=${this.plan[name]}
      /></label>`;
    return html`<form @submit=${this.make}>
        <div class="row">${FIELDS.map(field)}</div>
        <p>${this.say(texts('seedHelp'))}</p>
        <p role="alert">${this.problem}</p>
        <div class="row"><button class="primary">${this.say(texts('make'))}</button></div>
      </form>
      <turtle-copy-field
        .label=${this.say(texts('link'))}
        .value=${linkTo(mazeRoute(this.plan, this.mode))}
      ></turtle-copy-field>`;
  }

  private make(event: Event): void {
    event.preventDefault();
    const typed = (name: keyof MazePlan): string => String(new FormData(event.target as HTMLFormElement).get(name));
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

  static override styles = [
    base,
    modalStyles,
    css`
      form {
        display: grid;
        gap: 8px;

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
        margin-top: 6px;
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
