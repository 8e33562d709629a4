import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Course } from '../../curriculum/course.ts';
import { define } from '../../elements/define.ts';
import type { Route } from '../../elements/route.ts';
import { readWholeCourse } from '../../elements/shell/assignments.ts';
import { base } from '../../elements/styles/base.ts';
import type { Level } from '../../engine/level.ts';
import { registerAmong, type Register } from '../../marking/register.ts';
import type { KeptPuzzle } from '../../progress/records.ts';
import { titleOf } from '../../text/localized.ts';
import { ASSIGNMENTS, type Assignment } from '../assignment.ts';
import { CLASSES, type SchoolClass } from '../classes/shelf.ts';
import { Loading } from '../../elements/loading.ts';
import { teacherStyles } from '../styles.ts';
import { TeacherElement, teacherRoute } from '../teacher-element.ts';
import './gradebook.ts';
import './hand-in-tray.ts';
import './placements.ts';
import { EDITIONS, handInsFor, keepEdition, MARKED_FOR, SETTLED } from './shelves.ts';
import { texts } from './texts.ts';

export const panel = ({ open, work }: Route['params']): TemplateResult =>
  html`<turtle-marks .courseId=${open} .work=${work}></turtle-marks>`;

const valueIn = ({ target }: Event): string => (target as HTMLSelectElement).value;

/** The marks of one assignment for one class, from the hand-ins that the teacher has collected. */
@define('turtle-marks')
export class MarksTab extends TeacherElement {
  @property() courseId?: string;
  @property() work?: string;
  @state() private showsAll = false;

  private readonly course = new Loading<Course>(this, (error) => this.lab.complain(error));
  private source?: Assignment | Course;
  private register!: Register;
  private earlier: readonly Level[] = [];
  private claimed: readonly KeptPuzzle[] = [];
  private elsewhere = 0;

  /** The teacher's own come first. A copy of one that they opened as a pupil would is not the teacher's copy. */
  private get sources(): (Assignment | Course)[] {
    const own = this.store.all(ASSIGNMENTS);
    return [...own, ...this.lab.courses.filter(({ id }) => !own.some((assignment) => assignment.id === id))];
  }

  private get group(): SchoolClass | undefined {
    const chosen = this.store.get(MARKED_FOR, this.source!.id);
    return chosen ? this.store.get(CLASSES, chosen.group) : this.store.all(CLASSES)[0];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('teacher') && !changed.has('courseId')) return;
    const { sources, store } = this;
    const source = sources.find(({ id }) => id === this.courseId) ?? sources[0]!;
    const own = store.get(ASSIGNMENTS, source.id);
    if (source !== this.source) this.course.start(async () => (own ? readWholeCourse(own) : (source as Course)));
    this.source = source;

    const { group } = this;
    const handIns = handInsFor(store, source.id).sort(
      (a, b) => a.sender.name.localeCompare(b.sender.name) || a.at - b.at,
    );
    const others = group ? store.all(CLASSES).filter(({ id }) => id !== group.id) : [];
    const settled = new Map(store.all(SETTLED).map(({ id, pupil }) => [id, pupil]));
    this.register = registerAmong(
      group?.pupils ?? [],
      others.map(({ pupils }) => pupils),
      handIns,
      settled,
    );
    this.elsewhere = handIns.length - this.register.placements.length;
    this.claimed = handIns.flatMap(({ puzzles }) => puzzles);
    const earlier = store.all(EDITIONS).filter(({ course }) => course === source.id);
    if (earlier.length !== this.earlier.length || changed.has('courseId'))
      this.earlier = earlier.map(({ level }) => level);
  }

  override render(): TemplateResult {
    const { register, group, store } = this;
    const { id } = this.source!;
    const course = this.course.value?.id === id ? this.course.value : undefined;
    const doubtful = register.placements.filter(({ isDoubtful }) => isDoubtful);
    return html`${this.renderChoices(id)}
      <turtle-hand-in-tray .courseId=${id} .work=${this.work}></turtle-hand-in-tray>
      ${this.elsewhere ? html`<p class="soft">${this.say(texts('elsewhere', { count: this.elsewhere }))}</p>` : nothing}
      ${
        doubtful.length
          ? html`<section class="card stack doubtful">
              <h3>${this.say(texts('whoseWork'))}</h3>
              <turtle-placements .placements=${doubtful} .pupils=${register.pupils}></turtle-placements>
            </section>`
          : nothing
      }
      ${register.pupils.length ? nothing : html`<p class="card">${this.say(texts('howItWorks'))}</p>`}
      ${
        course && register.pupils.length
          ? html`<turtle-gradebook
              .course=${course}
              .group=${group?.name ?? ''}
              .pupils=${register.pupils}
              .attempts=${register.attempts}
              .earlier=${this.earlier}
              .claimed=${this.claimed}
              .onAccept=${(level: Level) => keepEdition(store, id, level)}
            ></turtle-gradebook>`
          : nothing
      }
      ${
        register.placements.length
          ? html`<details
              class="card"
              @toggle=${({ target }: Event) => (this.showsAll = (target as HTMLDetailsElement).open)}
              .open=${this.showsAll}
            >
              <summary>${this.say(texts('allHandIns', { count: register.placements.length }))}</summary>
              ${this.showsAll ? html`<turtle-placements .placements=${register.placements} .pupils=${register.pupils}></turtle-placements>` : nothing}
            </details>`
          : nothing
      }`;
  }

  private renderChoices(course: string): TemplateResult {
    const { group, store } = this;
    const classes = store.all(CLASSES);
    return html`<div class="row choices">
      <label class="field grow"
        >${this.say(texts('assignment'))}
        <select @change=${(event: Event) => this.lab.go(teacherRoute('marks', { open: valueIn(event) }))}>
          ${this.sources.map((source) => html`<option value=${source.id} .selected=${source.id === course}>${this.say(titleOf(source))}</option>`)}
        </select>
      </label>
      ${
        classes.length
          ? html`<label class="field grow"
              >${this.say(texts('class'))}
              <select @change=${(event: Event) => store.put(MARKED_FOR, { id: course, group: valueIn(event) })}>
                ${classes.map(({ id, name }) => html`<option value=${id} .selected=${id === group?.id}>${name}</option>`)}
                <option value="" .selected=${!group}>${this.say(texts('everyone'))}</option>
              </select>
            </label>`
          : html`<button @click=${() => this.lab.go(teacherRoute('classes'))}>
              ${this.say(texts('addClassList'))}
            </button>`
      }
    </div>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      .choices {
        align-items: end;
      }
      .choices .grow {
        flex-basis: 140px;
        max-width: 420px;
      }
      .doubtful {
        gap: 6px;
        border-color: var(--sun-deep);
        background: var(--glad);
      }
      details.card {
        padding-block: 4px;
      }
      summary {
        padding-block: 12px;
        cursor: pointer;
      }
    `,
  ];
}
