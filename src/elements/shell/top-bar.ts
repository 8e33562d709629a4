import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Languages, Map, Maximize, Volume2, VolumeX } from 'lucide';
import { define } from '../define.ts';
import { icon, iconButton } from '../icons.ts';
import { LabElement } from '../lab.ts';
import type { Route } from '../route.ts';
import { base } from '../styles/base.ts';
import { LANGUAGES, nativeName, spokenAs } from './language.ts';

/** Full screen for the whole tag that an element lives in. */
export function toggleFullScreen(inside: Element): void {
  const root = inside.getRootNode();
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (inside.localName === 'turtle-lab') void inside.requestFullscreen?.();
  else if (root instanceof ShadowRoot) toggleFullScreen(root.host);
}

/** The bar over every screen: the way back, a heading, whatever the screen adds, and sound, language and full screen. */
@define('turtle-top-bar')
export class TopBar extends LabElement {
  @property() heading = '';
  /** Where the map button leads. Without one there is no button. */
  @property({ attribute: false }) back: Route | null = null;

  override render(): TemplateResult {
    const { back, lab } = this;
    const muted = lab.progress.setting<boolean>('muted');
    return html`
      ${back ? iconButton(Map, this.text('map'), () => lab.go(back)) : html`<slot name="logo"></slot>`}
      <h2 title=${this.heading}>${this.heading}</h2>
      <slot></slot>
      ${iconButton(muted ? VolumeX : Volume2, this.text(muted ? 'soundOn' : 'soundOff'), () => lab.progress.choose('muted', !muted), { classes: 'quiet' })}
      <label class="language" title=${this.text('language')}>
        ${icon(Languages)}
        <select aria-label=${this.text('language')} @change=${this.onLanguage}>
          ${LANGUAGES.map(
            (lang) =>
              html`<option value=${lang} lang=${lang} .selected=${lang === spokenAs(lab.lang)}>
                ${nativeName(lang)}
              </option>`,
          )}
        </select>
      </label>
      ${
        document.fullscreenEnabled
          ? iconButton(Maximize, this.text('fullScreen'), () => toggleFullScreen(this), { classes: 'quiet' })
          : nothing
      }
    `;
  }

  private onLanguage(event: Event): void {
    this.lab.setLanguage((event.target as HTMLSelectElement).value);
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex: none;
        align-items: center;
        padding: 6px 6px 6px 12px;
      }
      h2 {
        flex: 1;
        min-width: 0;
        margin-inline: 10px;
        overflow: hidden;
        font-size: 22px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .language {
        position: relative;
        display: grid;
        flex: none;
        place-items: center;
        width: 44px;
        height: 44px;
        border-radius: 22px;
      }
      .language:has(:focus-visible) {
        outline: 3px solid var(--focus);
      }
      select {
        position: absolute;
        inset: 0;
        width: 100%;
        opacity: 0;
        cursor: pointer;
      }
      @container lab (max-width: 560px) or (max-height: 460px) {
        :host {
          padding: 2px 0 2px 6px;
        }
        h2 {
          margin-inline: 8px 0;
          font-size: 17px;
        }
      }
    `,
  ];
}
