import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { UserRound } from 'lucide';
import type { Course } from '../../data/curriculum/course.ts';
import { LabElement } from '../context/lab.ts';
import { define } from '../kit/define.ts';
import { icon } from '../kit/icons.ts';
import { base } from '../styles/base.ts';
import { pupilPicture } from './pictures.ts';

/** The name of whoever is playing. It opens the chooser, which loads when it is first wanted. */
@define('turtle-pupil-button')
export class PupilButton extends LabElement {
  /** The course on show, which can be handed in from here. An assignment asks who is playing, once for each visit. */
  @property({ attribute: false }) course: Course | null = null;
  @state() private opened: 'chooser' | 'handIn' | null = null;

  /** Opens the hand-in, after asking for a name if there is none. */
  handIn(): void {
    this.opened = 'handIn';
  }

  override render(): TemplateResult {
    const { current, hasChosen, isSignedIn, all } = this.lab.pupils;
    if (isSignedIn) return html`<bdi class="named">${current?.name}</bdi>`;
    const insists = !hasChosen && (Boolean(this.course?.assignment) || (!current && all.length > 0));
    const isOpen = insists || this.opened !== null;
    if (isOpen) import('./pupil-dialog.ts').catch((error: unknown) => this.lab.fail(error));
    const name = current ? this.text('playing', { name: current.name }) : this.text('whoIsPlaying');
    return html`<button
        class=${current ? 'named' : 'round quiet'}
        aria-haspopup="dialog"
        aria-label=${name}
        title=${name}
        @click=${() => (this.opened = 'chooser')}
      >
        ${current ? html`${pupilPicture(current.picture)}<bdi>${current.name}</bdi>` : icon(UserRound)}
      </button>
      ${
        isOpen
          ? html`<turtle-pupil-dialog
              .course=${this.course}
              .insists=${insists}
              .handsIn=${this.opened === 'handIn'}
              @close=${() => (this.opened = null)}
            ></turtle-pupil-dialog>`
          : nothing
      }`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex: none;
      }
      .named {
        gap: 6px;
        max-width: 180px;
        margin-inline: 4px;
        padding-inline: 8px 14px;
      }
      .picture {
        flex: none;
        width: 30px;
        height: 30px;
      }
      bdi {
        max-width: 100%;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @container lab (max-width: 560px) {
        .named {
          flex-direction: column;
          gap: 0;
          max-width: 76px;
          margin-inline: 2px;
          padding-inline: 5px;
          border-radius: 12px;
          box-shadow: none;
          font-size: 13px;
        }
        .picture {
          width: 23px;
          height: 23px;
        }
      }
    `,
  ];
}
