import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { titleOf } from '../../core/text/localized.ts';
import { levelsOf, type Course } from '../../data/curriculum/course.ts';
import { hasWonIn, LabElement } from '../context/lab.ts';
import { define } from '../kit/define.ts';
import '../share/share-panel.ts';
import type { Shareable } from '../share/share-panel.ts';
import { base } from '../styles/base.ts';
import { pupilPicture } from './pictures.ts';
import { gatherWork, workFileName } from './save-work.ts';
import { texts } from './texts.ts';

/** The playing pupil's work on one course, as a file or a link. */
@define('turtle-hand-in')
class HandInPanel extends LabElement {
  @property({ attribute: false }) course!: Course;
  @state() private shareable: Shareable | null = null;

  protected override async firstUpdated(): Promise<void> {
    const { pupils } = this.lab;
    this.shareable = {
      document: await gatherWork(this.lab, this.course),
      fileName: workFileName(pupils.current, this.courseTitle),
      routeFor: (work) => ({ screen: 'hand-in', params: { work } }),
    };
  }

  private get courseTitle(): string {
    return this.say(titleOf(this.course));
  }

  override render(): TemplateResult {
    const { course, lab, shareable } = this;
    const { name, picture } = lab.pupils.current!;
    const levels = levelsOf(course);
    const won = levels.filter(({ id }) => hasWonIn(lab, course)(id)).length;
    return html`<div class="label">
        ${pupilPicture(picture)}
        <p>
          <bdi>${name}</bdi>
          <small><bdi>${this.courseTitle}</bdi>: ${this.text('levelsWon', { won, count: levels.length })}</small>
        </p>
      </div>
      <p>${this.say(texts('howToHandIn'))}</p>
      ${shareable ? html`<turtle-share .shareable=${shareable}></turtle-share>` : nothing}
      <small>${this.say(texts('anotherDevice'))}</small>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
      }
      .label {
        display: flex;
        align-items: center;
        gap: 12px;
        padding: 10px;
        border-radius: var(--radius);
        background: var(--glad);
        font-size: 22px;
        overflow-wrap: anywhere;
      }
      .picture {
        flex: none;
        width: 56px;
        height: 56px;
      }
      /* In a low window, the link and its button come first. */
      @media (max-height: 480px) {
        turtle-share {
          order: -1;
        }
      }
      small {
        display: block;
        color: var(--soft-ink);
        font-size: 15px;
      }
    `,
  ];
}
