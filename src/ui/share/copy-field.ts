import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { Check, Code, Copy, Link } from 'lucide';
import { LabElement } from '../context/lab.ts';
import { define } from '../kit/define.ts';
import { icon } from '../kit/icons.ts';
import { base } from '../styles/base.ts';
import { copySelected } from './clipboard.ts';
import { texts } from './texts.ts';

/** A link or some code, and the button that copies it. */
@define('turtle-copy-field')
class CopyField extends LabElement {
  @property() label = '';
  @property({ attribute: false }) value = '';
  @property({ type: Boolean }) isCode = false;
  /** Null until the button is pressed. */
  @state() private isCopied: boolean | null = null;
  @query('[readonly]') private field!: HTMLInputElement;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('value')) this.isCopied = null;
  }

  private async copy(): Promise<void> {
    this.field.select();
    this.isCopied = await copySelected(this.value);
  }

  override render(): TemplateResult {
    const { isCode, isCopied, value } = this;
    const selectAll = (): void => this.field.select();
    return html`<label for=${isCode ? 'embed' : 'link'}>${icon(isCode ? Code : Link)} ${this.label}</label>
      <div>
        ${
          isCode
            ? html`<textarea id="embed" dir="ltr" rows="2" readonly .value=${value} @focus=${selectAll}></textarea>`
            : html`<input id="link" type="text" dir="ltr" readonly .value=${value} @focus=${selectAll} />`
        }
        <button class=${isCode ? '' : 'primary'} ?disabled=${!value} @click=${this.copy}>
          ${icon(isCopied ? Check : Copy)} ${this.say(texts(isCode ? 'copyCode' : 'copyLink'))}
        </button>
      </div>
      <p role="status">${isCopied === null ? nothing : this.say(texts(isCopied ? 'copied' : 'copyYourself'))}</p>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: block;
      }
      label,
      div {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 8px;
      }
      label {
        margin-bottom: 6px;
      }
      [readonly] {
        flex: 1 1 180px;
        min-width: 0;
        font:
          16px/1.2 ui-monospace,
          monospace;
        word-break: break-all;
        resize: none;
      }
      p:not(:empty) {
        margin-top: 6px;
        color: var(--soft-ink);
        font-size: 15px;
      }
    `,
  ];
}
