import { css, html, nothing, type ReactiveControllerHost } from 'lit';
import { Undo2, X } from 'lucide';
import type { Phrase } from '../../core/text/catalogue.ts';
import { icon, iconButton } from './icons.ts';
import { texts } from '../text/texts.ts';

/** Offers to take back what was removed, the latest first, until it is closed or its screen is left. */
export class UndoBar {
  private offers: readonly { readonly said: Phrase; undo(): unknown }[] = [];

  constructor(private readonly host: ReactiveControllerHost) {}

  offer(said: Phrase, undo: () => unknown): void {
    this.show([...this.offers, { said, undo }]);
  }

  render(lang: string): unknown {
    const latest = this.offers.at(-1);
    if (!latest) return nothing;
    const undo = (): void => {
      this.show(this.offers.slice(0, -1));
      latest.undo();
    };
    return html`<div class="undo-bar">
      <p role="status">${latest.said(lang)}</p>
      <button class="undo" @click=${undo}>${icon(Undo2)} ${texts('undo')(lang)}</button>
      ${iconButton(X, texts('close')(lang), () => this.show([]), { classes: 'quiet' })}
    </div>`;
  }

  private show(offers: UndoBar['offers']): void {
    this.offers = offers;
    this.host.requestUpdate();
  }
}

/** It lies under the page and not in it, so that no row moves under the finger that has just removed one. */
export const undoBarStyles = css`
  .undo-bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 6px var(--margin) 8px;
    border-top: 2px solid var(--sun-deep);
    background: var(--glad);
  }
  .undo-bar p {
    flex: 1;
    min-width: 0;
    font-size: 15px;
    overflow-wrap: anywhere;
  }
`;
