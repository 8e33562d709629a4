import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Phrase } from '../../../core/text/catalogue.ts';
import { localized, titleOf } from '../../../core/text/localized.ts';
import { IDEAS } from '../../../data/curriculum/plans.ts';
import type { TableName } from '../../../data/storage/table.ts';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { base } from '../../../ui/styles/base.ts';
import { teacherStyles } from '../styles.ts';
import { texts } from '../texts.ts';
import { levelTileStyles } from './level-tile.ts';
import { factsOf, fits, type Filter, type Offering } from './offerings.ts';

/** Kept as a setting, since a teacher's class is the same age tomorrow. */
const SETTINGS: TableName<{ lessonFilter: Filter }> = { name: 'teacher-settings' };

type Choices = readonly (readonly [value: string | number, name: Phrase])[];

/** The built-in lessons that fit a search. Whoever shows it says what its buttons and level tiles do. */
@define('turtle-lesson-list')
class LessonList extends LabElement {
  @property({ attribute: false }) offerings: readonly Offering[] = [];
  @property({ attribute: false }) buttons!: (offering: Offering) => unknown;
  @property({ attribute: false }) tiles!: (offering: Offering) => unknown;

  private get filter(): Filter {
    return this.lab.pupils.device.table(SETTINGS).get('lessonFilter') ?? {};
  }

  private narrow({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    void this.lab.pupils.device.table(SETTINGS).put('lessonFilter', { ...this.filter, [name]: value });
  }

  override render(): unknown {
    if (!this.offerings.length) return nothing;
    const found = this.offerings.filter((offering) => fits(offering, this.filter));
    const showAll = html`<button
      class="quiet"
      @click=${() => this.lab.pupils.device.table(SETTINGS).put('lessonFilter', {})}
    >
      ${this.say(texts('showAll'))}
    </button>`;
    return html`${this.renderFilter()}
      <div class="row">
        <p class="soft" role="status">${this.say(texts('lessonsFound', { count: found.length }))}</p>
        ${found.length < this.offerings.length ? showAll : nothing}
      </div>
      ${repeat(
        found,
        ({ lesson }) => lesson,
        (offering) => this.renderLesson(offering),
      )}`;
  }

  private renderFilter(): TemplateResult {
    const { filter, offerings } = this;
    const courses = [...new Set(offerings.map(({ course }) => course))];
    const ages = courses.flatMap((course) => course.ages ?? []);
    const youngest = Math.min(...ages);
    const years = Array.from({ length: Math.max(...ages) - youngest + 1 }, (_, index) => youngest + index);
    const lengths = [...new Set(offerings.flatMap(({ plan }) => plan?.minutes ?? []))].sort((a, b) => a - b);
    const menu = (name: Exclude<keyof Filter, 'words'>, choices: Choices): TemplateResult =>
      html`<label class="field">
        ${this.say(texts(`filter-${name}`))}
        <select name=${name}>
          ${[['', texts('any')] as const, ...choices].map(([value, words]) => html`<option value=${value} .selected=${String(value) === (filter[name] ?? '')}>${this.say(words)}</option>`)}
        </select>
      </label>`;
    return html`<div class="filter" @input=${this.narrow}>
      ${menu(
        'age',
        years.map((age) => [age, texts('age', { age })]),
      )}
      ${menu(
        'idea',
        IDEAS.map((idea) => [idea, texts(`idea-${idea}`)]),
      )}
      ${menu(
        'minutes',
        lengths.map((minutes) => [minutes, texts('upTo', { minutes })]),
      )}
      ${menu(
        'course',
        courses.map((course) => [course.id, titleOf(course)]),
      )}
      <label class="field"
        >${this.say(texts('filter-words'))} <input type="search" name="words" .value=${filter.words ?? ''}
      /></label>
    </div>`;
  }

  private renderLesson(offering: Offering): TemplateResult {
    const { course, lesson, plan } = offering;
    return html`<article class="card stack" aria-label=${this.say(titleOf(lesson))}>
      <div class="row">
        <div class="grow">
          <h3>${this.say(titleOf(lesson))}</h3>
          <p class="soft">${this.say(titleOf(course))} · ${this.say(factsOf(offering))}</p>
          <p class="aim">${this.say(localized(plan?.aim ?? course.summary))}</p>
        </div>
        <div class="row">${this.buttons(offering)}</div>
      </div>
      <div class="tiles">${this.tiles(offering)}</div>
    </article>`;
  }

  static override styles = [
    base,
    teacherStyles,
    levelTileStyles,
    css`
      :host,
      .stack {
        gap: 10px;
      }
      .filter {
        display: grid;
        grid-template-columns: repeat(5, minmax(0, 1fr));
        gap: 8px 12px;
      }
      h3 {
        font-size: 21px;
      }
      .grow {
        flex-basis: 320px;
      }
      .aim {
        font-size: 15px;
      }
      @container lab (max-width: 720px) {
        .filter {
          grid-template-columns: repeat(6, minmax(0, 1fr));
          gap: 6px;
        }
        .field {
          grid-column: span 2;
        }
        .field:nth-child(n + 4) {
          grid-column: span 3;
        }
      }
    `,
  ];
}
