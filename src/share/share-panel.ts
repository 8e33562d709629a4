import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Check, Code, Copy, Download, Link } from 'lucide';
import { define } from '../elements/define.ts';
import { download } from '../elements/download.ts';
import { icon } from '../elements/icons.ts';
import { LabElement } from '../elements/lab.ts';
import { homeRoute, linkTo, type Route } from '../elements/route.ts';
import { phraseOf } from '../elements/shell/notices.ts';
import { base } from '../elements/styles/base.ts';
import type { Phrase } from '../text/catalogue.ts';
import { pack } from './packing.ts';
import { embedSnippet } from './snippet.ts';
import { texts } from './texts.ts';

export interface Shareable {
  readonly document: { readonly version: number };
  /** With its extension. */
  readonly fileName: string;
  /** The screen that opens the link, given the packed document. */
  routeFor(packed: string): Route;
  /** Whether a `<turtle-lab>` can show it: a level or a course. */
  readonly canEmbed?: boolean;
}

/** Some mail programs and learning platforms cut a link at about this length. */
const SAFE_LINK_LENGTH = 2000;

type Way = 'link' | 'embed';

/** The ways to hand a document on: a link, a file and an embed snippet. */
@define('turtle-share')
class SharePanel extends LabElement {
  /** Give a new object only when the document has changed: each is packed afresh. */
  @property({ attribute: false }) shareable!: Shareable;
  @state() private link = '';
  @state() private whyNoLink: Phrase | null = null;
  @state() private copying: { readonly way: Way; readonly worked: boolean } | null = null;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('shareable')) return;
    const { shareable } = this;
    this.link = '';
    this.whyNoLink = this.copying = null;
    pack(shareable.document).then(
      (packed) => shareable === this.shareable && (this.link = linkTo(shareable.routeFor(packed))),
      (error: unknown) => shareable === this.shareable && (this.whyNoLink = phraseOf(error)),
    );
  }

  /** Plain http has no clipboard API, and a frame may be denied it. The older command copies the selection. */
  private async copy(way: Way): Promise<void> {
    const field = this.renderRoot.querySelector<HTMLInputElement>(`#${way}`)!;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.copying = { way, worked: true };
    } catch {
      this.copying = { way, worked: document.execCommand('copy') };
    }
  }

  override render(): TemplateResult {
    const { link, whyNoLink, shareable } = this;
    const save = (): void => download(shareable.fileName, `${JSON.stringify(shareable.document, null, 2)}\n`);
    const script = new URL('turtle-lab.js', linkTo(homeRoute())).href;
    return html`
      <section>
        <label for="link">${icon(Link)} ${this.say(texts('link'))}</label>
        ${whyNoLink ? html`<p role="alert">${this.say(whyNoLink)}</p>` : this.renderCopier('link', link)}
        ${link.length > SAFE_LINK_LENGTH ? html`<p>${this.say(texts('longLink'))}</p>` : nothing}
      </section>
      <button @click=${save}>${icon(Download)} ${this.say(texts('saveFile'))}</button>
      ${
        shareable.canEmbed
          ? html`<section>
              <label for="embed">${icon(Code)} ${this.say(texts('embed'))}</label>
              ${this.renderCopier('embed', embedSnippet(shareable.document, script))}
            </section>`
          : nothing
      }
    `;
  }

  private renderCopier(way: Way, text: string): TemplateResult {
    const worked = this.copying?.way === way ? this.copying.worked : null;
    const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
    return html`<div class="copier">
        ${
          way === 'link'
            ? html`<input id="link" type="text" dir="ltr" readonly .value=${text} @focus=${selectAll} />`
            : html`<textarea id="embed" dir="ltr" rows="2" readonly .value=${text} @focus=${selectAll}></textarea>`
        }
        <button class=${way === 'link' ? 'primary' : ''} ?disabled=${!text} @click=${() => this.copy(way)}>
          ${icon(worked ? Check : Copy)} ${this.say(texts(way === 'link' ? 'copyLink' : 'copyCode'))}
        </button>
      </div>
      <p role="status">${worked === null ? nothing : this.say(texts(worked ? 'copied' : 'copyYourself'))}</p>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 16px;
      }
      label,
      .copier {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 8px;
      }
      label {
        margin-bottom: 6px;
      }
      input,
      textarea {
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
