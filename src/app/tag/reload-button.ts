import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { RefreshCw } from 'lucide';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { icon } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';

/** The way on after a script did not load. A browser remembers that failure until the page is loaded again. */
@define('turtle-reload')
class ReloadButton extends LabElement {
  @state() private isOffline = false;

  /** With the site out of reach, a reload would swap the part of the lab that works for the browser's error page. */
  private async reload(): Promise<void> {
    this.isOffline = false;
    try {
      await fetch(import.meta.url, { mode: 'no-cors', cache: 'no-store' });
      location.reload();
    } catch {
      this.isOffline = true;
    }
  }

  override render(): TemplateResult {
    return html`<button class="primary" @click=${this.reload}>${icon(RefreshCw)} ${this.text('reload')}</button>
      <p role="status" class="childs-words">${this.isOffline ? this.text('stillOffline') : nothing}</p>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        justify-items: center;
      }
      p:not(:empty) {
        margin-top: 6px;
        color: var(--trouble);
      }
    `,
  ];
}
