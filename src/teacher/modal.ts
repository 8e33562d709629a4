import { css, html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { X } from 'lucide';
import { icon } from '../elements/icons.ts';
import { texts } from '../elements/texts.ts';

interface Modal {
  readonly heading: string;
  readonly lang: string;
  /** Beside the heading. */
  readonly tools?: unknown;
  onClose(): void;
}

/** Lit gives the element before it is on the page, and a dialog can only open there. */
const open = (dialog?: Element): void =>
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open && dialog.showModal());

/** A dialog that nearly fills the window. It is open for as long as it is rendered. */
export function modal({ heading, lang, tools, onClose }: Modal, body: unknown): TemplateResult {
  const close = ({ target }: Event): void => (target as Element).closest('dialog')!.close();
  return html`<dialog class="modal" aria-label=${heading} ${ref(open)} @close=${onClose}>
    <div class="bar">
      <h2>${heading}</h2>
      ${tools} <button class="round" aria-label=${texts('close')(lang)} @click=${close}>${icon(X)}</button>
    </div>
    ${body}
  </dialog>`;
}

export const modalStyles = css`
  .modal[open] {
    display: flex;
    flex-direction: column;
    width: 1400px;
    max-width: calc(100vw - 8px);
    height: 1000px;
    max-height: calc(100dvh - 8px);
    padding: 0;
    overflow: clip;
    container: lab / size;
    background: var(--paper);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 10px;
  }
  .bar h2 {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    font-size: 20px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bar + * {
    flex: 1;
    min-height: 0;
  }
`;
