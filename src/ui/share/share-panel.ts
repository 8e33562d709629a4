import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Code, Download } from 'lucide';
import type { Phrase } from '../../core/text/catalogue.ts';
import { pack } from '../../data/links/packing.ts';
import { homeRoute, linkTo, type Route } from '../../data/links/route.ts';
import { embedSnippet, frameSnippet } from '../../data/links/snippet.ts';
import { LabElement } from '../context/lab.ts';
import { define } from '../kit/define.ts';
import { download } from '../kit/download.ts';
import { icon } from '../kit/icons.ts';
import { base } from '../styles/base.ts';
import { phraseOf } from '../text/error-phrase.ts';
import './copy-field.ts';
import { texts } from './texts.ts';

export interface Shareable {
  readonly document: { readonly version: number };
  /** With its extension. */
  readonly fileName: string;
  /** The screen that opens the link, given the packed document. */
  routeFor(packed: string): Route;
  /** Whether a `<turtle-lab>` can show it: a level, a course or a project. */
  readonly canEmbed?: boolean;
}

/** Some mail programs and learning platforms cut a link at about this length. */
const SAFE_LINK_LENGTH = 2000;

/** The ways to hand a document on: a link, a file and an embed snippet. */
@define('turtle-share')
class SharePanel extends LabElement {
  /** Give a new object only when the document has changed: each is packed afresh. */
  @property({ attribute: false }) shareable!: Shareable;
  /** Keeps the embed snippet, which few children want, behind a button. */
  @property({ type: Boolean }) isBrief = false;
  @state() private isUnfolded = false;
  @state() private packed = '';
  @state() private wantsFrame = false;
  @state() private whyNoLink: Phrase | null = null;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('shareable')) return;
    const { shareable } = this;
    this.packed = '';
    this.whyNoLink = null;
    pack(shareable.document).then(
      (packed) => shareable === this.shareable && (this.packed = packed),
      (error: unknown) => shareable === this.shareable && (this.whyNoLink = phraseOf(error)),
    );
  }

  override render(): TemplateResult {
    const { isBrief, isUnfolded, packed, whyNoLink, shareable } = this;
    const link = packed && linkTo(shareable.routeFor(packed));
    const save = (): void => download(shareable.fileName, `${JSON.stringify(shareable.document, null, 2)}\n`);
    return html`
      <section>
        ${whyNoLink ? html`<p role="alert">${this.say(whyNoLink)}</p>` : html`<turtle-copy-field .label=${this.say(texts('link'))} .value=${link}></turtle-copy-field>`}
        ${link.length > SAFE_LINK_LENGTH ? html`<p>${this.say(texts('longLink'))}</p>` : nothing}
      </section>
      <div class="more">
        <button @click=${save}>${icon(Download)} ${this.say(texts('saveFile'))}</button>
        ${shareable.canEmbed && isBrief ? html`<button aria-expanded=${isUnfolded} @click=${() => (this.isUnfolded = !isUnfolded)}>${icon(Code)} ${this.say(texts('webPage'))}</button>` : nothing}
      </div>
      ${shareable.canEmbed && (isUnfolded || !isBrief) ? this.renderSnippet() : nothing}
    `;
  }

  private renderSnippet(): TemplateResult {
    const { packed, shareable, wantsFrame } = this;
    const site = linkTo(homeRoute());
    const code =
      wantsFrame && packed
        ? frameSnippet({ data: packed }, site)
        : embedSnippet(shareable.document, site, this.lab.lang);
    return html`<section>
      <turtle-copy-field isCode .label=${this.say(texts('embed'))} .value=${code}></turtle-copy-field>
      <p ?hidden=${wantsFrame}>${this.say(texts('needsCors'))}</p>
      <label ?hidden=${this.whyNoLink}>
        <input type="checkbox" .checked=${wantsFrame} @change=${() => (this.wantsFrame = !wantsFrame)} />
        ${this.say(texts('frame'))}
      </label>
    </section>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 16px;
      }
      .more {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
      .more button {
        flex: 1 1 auto;
      }
      label {
        display: flex;
        align-items: center;
        gap: 8px;
        min-height: 44px;
      }
      input {
        flex: none;
        width: 24px;
        height: 24px;
      }

      p {
        margin-top: 6px;
        color: var(--soft-ink);
        font-size: 15px;
      }
    `,
  ];
}
