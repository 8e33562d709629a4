import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Delete } from 'lucide';
import { PASSWORD_PICTURES, PICTURES_IN_PASSWORD } from '../../data/api/terms.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { iconButton } from '../../ui/kit/icons.ts';
import { pupilPicture, type PictureName } from '../../ui/pupils/pictures.ts';
import { texts as pictureNames } from '../../ui/pupils/texts.ts';
import { base } from '../../ui/styles/base.ts';
import { texts } from './texts.ts';

/** A picture password, tapped in. The last tap sends it, and the pad is then ready for another try. */
@define('turtle-picture-pad')
class PicturePad extends LabElement {
  @property({ attribute: false }) onFull!: (password: PictureName[]) => Promise<void>;
  @state() private tapped: PictureName[] = [];

  private async tap(picture: PictureName): Promise<void> {
    if (this.tapped.includes(picture) || this.tapped.length === PICTURES_IN_PASSWORD) return;
    this.tapped = [...this.tapped, picture];
    if (this.tapped.length < PICTURES_IN_PASSWORD) return;
    await this.onFull(this.tapped);
    this.tapped = [];
  }

  override render(): TemplateResult {
    const { tapped } = this;
    const slots = Array.from({ length: PICTURES_IN_PASSWORD }, (_, index) => tapped[index]);
    const rubOut = (): unknown => (this.tapped = tapped.slice(0, -1));
    return html`<div class="slots">
        ${slots.map((picture, index) => html`<span aria-hidden="true">${picture ? pupilPicture(picture) : index + 1}</span>`)}
        ${iconButton(Delete, this.say(texts('rubOut')), rubOut, { disabled: !tapped.length, repeats: true })}
      </div>
      <p class="unseen" role="status">
        ${tapped.length ? this.say(texts('tapped', { count: tapped.length, of: PICTURES_IN_PASSWORD })) : nothing}
      </p>
      <slot></slot>
      <div class="pad" data-repeats>
        ${PASSWORD_PICTURES.map(
          (picture) =>
            html`<button
              aria-label=${this.say(pictureNames(picture))}
              aria-disabled=${tapped.includes(picture)}
              @click=${() => this.tap(picture)}
            >
              ${pupilPicture(picture)}
            </button>`,
        )}
      </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        gap: 8px;
      }
      .slots {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 10px;
      }
      .slots span {
        display: grid;
        place-items: center;
        width: 64px;
        height: 64px;
        padding: 4px;
        border: 3px dashed var(--line-strong);
        border-radius: var(--radius);
        color: var(--soft-ink);
        font-size: 24px;
      }
      .slots span:has(.picture) {
        border: 3px solid var(--sun-deep);
        background: var(--glad);
      }
      .pad {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 8px;
      }
      .pad button {
        height: clamp(64px, 14cqh, 100px);
        padding: 6px;
        border-radius: var(--radius);
      }
      .picture {
        width: 100%;
        height: 100%;
      }
    `,
  ];
}
