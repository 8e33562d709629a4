import { css, html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { X } from 'lucide';
import { texts } from '../text/texts.ts';
import { icon } from './icons.ts';

interface Modal {
  readonly heading: string;
  readonly lang: string;
  /** Before the heading, and after it. */
  readonly back?: unknown;
  readonly tools?: unknown;
  /** As large as what it holds. Otherwise it nearly fills the window. */
  readonly isFitted?: boolean;
  /** It has no Close button. */
  readonly insists?: boolean;
  onClose(): void;
}

/** Lit gives the element before it is on the page, and a dialog can only open there. */
const open = (dialog?: Element): void =>
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open && dialog.showModal());

/**
 * A dialog with a heading and a way out. It is open for as long as it is rendered.
 * Put its main button in an element with the class `dialog-actions`, which keeps it in view on a small screen.
 */
export function modal(
  { heading, lang, back, tools, isFitted, insists, onClose }: Modal,
  body: unknown,
): TemplateResult {
  const name = texts('close')(lang);
  const close = ({ target }: Event): void => (target as Element).closest('dialog')!.close();
  return html`<dialog class=${isFitted ? 'fitted' : 'modal'} aria-label=${heading} ${ref(open)} @close=${onClose}>
    <div class="bar">
      ${back}
      <h2>${heading}</h2>
      ${tools}
      ${insists ? nothing : html`<button class="round ${isFitted ? 'quiet' : ''}" aria-label=${name} title=${name} @click=${close}>${icon(X)}</button>`}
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
  .fitted[open] {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: 520px;
    /* A control that takes the focus is scrolled clear of the heading and the main button. */
    scroll-padding-block: 64px 80px;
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
  .fitted[open] > * {
    flex: none;
  }
  .fitted .bar {
    position: sticky;
    top: -16px;
    z-index: 1;
    margin: -16px -16px -4px;
    padding: 10px 16px 4px;
    background: var(--card);
  }
  .fitted .bar h2 {
    overflow: visible;
    font-size: clamp(20px, 5.5vw, 24px);
    white-space: normal;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
`;
