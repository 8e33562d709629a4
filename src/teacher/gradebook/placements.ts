import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Trash2 } from 'lucide';
import { define } from '../../elements/define.ts';
import { iconButton } from '../../elements/icons.ts';
import { pupilPicture } from '../../elements/pupils/pictures.ts';
import { spokenAs } from '../../elements/shell/language.ts';
import { base } from '../../elements/styles/base.ts';
import { ownRow, type Placement } from '../../marking/register.ts';
import type { ListedPupil } from '../../marking/sheet.ts';
import { teacherStyles } from '../styles.ts';
import { TeacherElement } from '../teacher-element.ts';
import { HAND_INS, SETTLED, type KeptHandIn } from './shelves.ts';
import { texts } from './texts.ts';

/** Each has a menu of the whole class, so they are drawn a page at a time. */
const PAGE = 40;

/** Hand-ins, each with the pupil that it counts for, which the teacher can change. */
@define('turtle-placements')
class Placements extends TeacherElement {
  @property({ attribute: false }) placements: readonly Placement[] = [];
  @property({ attribute: false }) pupils: readonly ListedPupil[] = [];
  @state() private shown = PAGE;
  @state() private removing: string | null = null;

  override render(): TemplateResult {
    const { placements, shown } = this;
    const seen = new Map<string, number>();
    const choices = this.pupils.map(({ id, name }) => {
      const nth = seen.set(name, (seen.get(name) ?? 0) + 1).get(name)!;
      return { id, name: nth > 1 ? `${name} (${nth})` : name };
    });
    return html`<ul>
        ${repeat(
          placements.slice(0, shown),
          ({ handIn }) => handIn.sender.id,
          (placement) => this.renderPlacement(placement, choices),
        )}
      </ul>
      ${placements.length > shown ? html`<button @click=${() => (this.shown += PAGE)}>${this.say(texts('showMore', { count: placements.length - shown }))}</button>` : nothing}`;
  }

  private renderPlacement({ handIn, pupil, isDoubtful }: Placement, choices: readonly ListedPupil[]): TemplateResult {
    const { id, name, picture } = handIn.sender;
    const when = new Intl.DateTimeFormat(spokenAs(this.lab.lang), { dateStyle: 'medium', timeStyle: 'short' }).format(
      handIn.at,
    );
    const settle = ({ target }: Event): unknown =>
      this.store.put(SETTLED, { id, pupil: (target as HTMLSelectElement).value });
    const options = [
      ...choices.filter((choice) => choice.id !== ownRow(id)),
      { id: ownRow(id), name: this.say(texts('ownRow')) },
    ];
    return html`<li class="row">
      ${pupilPicture(picture)}
      <span class="who"><bdi>${name}</bdi> <small>${when}</small></span>
      ${
        this.removing === id
          ? html`<button @click=${() => this.store.remove(HAND_INS, (handIn as KeptHandIn).id)}>
                ${this.say(texts('deleteWork'))}
              </button>
              <button @click=${() => (this.removing = null)}>${this.say(texts('keepWork'))}</button>`
          : html`<select aria-label=${this.say(texts('countsFor', { name }))} @change=${settle}>
                ${isDoubtful ? html`<option selected disabled>${this.say(texts('choosePupil'))}</option>` : nothing}
                ${options.map((option) => html`<option value=${option.id} .selected=${!isDoubtful && option.id === pupil}>${option.name}</option>`)}
              </select>
              ${iconButton(Trash2, this.say(texts('deleteWorkOf', { name })), () => (this.removing = id), { classes: 'quiet' })}`
      }
    </li>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr));
        gap: 6px 32px;
      }
      .picture {
        width: 36px;
        height: 36px;
      }
      .who {
        flex: 1 1 130px;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
        color: var(--soft-ink);
      }
      select {
        width: 200px;
      }
    `,
  ];
}
