import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { Plus, Trash2, X } from 'lucide';
import { LIMITS } from '../../../core/input/limits.ts';
import { tidyName } from '../../../core/input/names.ts';
import type { Route } from '../../../data/links/route.ts';
import type { ClassListLine } from '../../../data/marking/class-list.ts';
import { enrol, type Enrolled } from '../../../data/marking/enrol.ts';
import { randomId } from '../../../data/progress/records.ts';
import { define } from '../../../ui/kit/define.ts';
import { DropTarget } from '../../../ui/kit/drop-target.ts';
import { icon, iconButton } from '../../../ui/kit/icons.ts';
import { base } from '../../../ui/styles/base.ts';
import { teacherStyles } from '../styles.ts';
import { TeacherElement, teacherRoute } from '../teacher-element.ts';
import './list-import.ts';
import type { ListImport } from './list-import.ts';
import { CLASSES, classesByName, type SchoolClass } from './stored-classes.ts';
import { texts } from './texts.ts';

export const panel = ({ open }: Route['params']): TemplateResult =>
  html`<turtle-classes .classId=${open}></turtle-classes>`;

const nameIn = ({ target }: Event): string => tidyName((target as HTMLInputElement).value);

/** The teacher's class lists. A class is kept from its first change on. */
@define('turtle-classes')
export class ClassesTab extends TeacherElement {
  @property() classId?: string;
  @state() private removing: string | null = null;
  @query('turtle-list-import') private importer!: ListImport;

  private freshId = randomId();

  constructor() {
    super();
    new DropTarget(this, ({ files: [file] }) => file && void this.importer.open(file));
  }

  private get classes(): SchoolClass[] {
    return classesByName(this.store);
  }

  private get shown(): SchoolClass {
    const { classes, classId } = this;
    const name = this.say(texts('defaultName', { number: classes.length + 1 }));
    return (
      this.store.get(CLASSES, classId) ??
      (classId ? null : this.store.all(CLASSES)[0]) ?? { id: classId ?? this.freshId, name, pupils: [] }
    );
  }

  private change(part: Partial<SchoolClass>): void {
    void this.store.put(CLASSES, { ...this.shown, ...part });
  }

  private rename(pupil: Enrolled, name: string): void {
    const renamed = { ...pupil, name: name || pupil.name, listedAs: pupil.listedAs ?? pupil.name };
    this.change({ pupils: this.shown.pupils.map((one) => (one.id === pupil.id ? renamed : one)) });
  }

  /** Undoing it brings back that pupil alone, with their id and so with their marks. */
  private removePupil(pupil: Enrolled, place: number): void {
    const { store, shown } = this;
    const without = ({ pupils }: SchoolClass): Enrolled[] => pupils.filter(({ id }) => id !== pupil.id);
    this.change({ pupils: without(shown) });
    this.teacher.offerUndo(texts('pupilRemoved', { name: pupil.name, group: shown.name }), () => {
      const now = store.get(CLASSES, shown.id) ?? shown;
      const pupils = without(now);
      pupils.splice(place, 0, pupil);
      void store.put(CLASSES, { ...now, pupils });
    });
  }

  private removeClass(group: SchoolClass): void {
    const { store } = this;
    this.freshId = randomId();
    this.removing = null;
    void store.remove(CLASSES, group.id);
    this.teacher.offerUndo(texts('classRemoved', { name: group.name }), () => store.put(CLASSES, group));
    this.lab.go(teacherRoute('classes'));
  }

  override render(): TemplateResult {
    const { classes, shown } = this;
    const open = (id: string): void => this.lab.go(teacherRoute('classes', { open: id }));
    const onImport = (lines: readonly ClassListLine[]): void =>
      this.change({ pupils: enrol(this.shown.pupils, lines, randomId) });
    return html`${
        classes.length
          ? html`<div class="row">
              ${classes.map(({ id, name }) => html`<button class=${id === shown.id ? 'primary' : ''} aria-pressed=${id === shown.id} @click=${() => open(id)}><bdi>${name}</bdi></button>`)}
              <button @click=${() => open(randomId())}>${icon(Plus)} ${this.say(texts('newClass'))}</button>
            </div>`
          : html`<p>${this.say(texts('why'))}</p>`
      }
      <div class="columns">
        <section class="card stack">
          <label class="field"
            >${this.say(texts('className'))}
            <input
              type="text"
              maxlength=${LIMITS.nameLength}
              .value=${shown.name}
              @change=${(event: Event) => this.change({ name: nameIn(event) || shown.name })}
            />
          </label>
          <h3 role="status">${this.say(texts('pupilCount', { count: shown.pupils.length }))}</h3>
          <ol>
            ${repeat(
              shown.pupils,
              ({ id }) => id,
              (pupil, index) => this.renderPupil(pupil, index),
            )}
          </ol>
          ${classes.includes(shown) ? this.renderRemoval(shown) : nothing}
        </section>
        <section class="card stack">
          <h3>${this.say(texts('addPupils'))}</h3>
          ${keyed(shown.id, html`<turtle-list-import .pupils=${shown.pupils} .onImport=${onImport}></turtle-list-import>`)}
        </section>
      </div>`;
  }

  private renderPupil(pupil: Enrolled, index: number): TemplateResult {
    const remove = (): void => this.removePupil(pupil, index);
    return html`<li>
      <input
        type="text"
        dir="auto"
        maxlength=${LIMITS.nameLength}
        aria-label=${this.say(texts('pupilNumber', { number: index + 1 }))}
        .value=${live(pupil.name)}
        @change=${(event: Event) => this.rename(pupil, nameIn(event))}
      />
      ${iconButton(X, this.say(texts('removePupil', { name: pupil.name })), remove, { classes: 'quiet' })}
    </li>`;
  }

  private renderRemoval(shown: SchoolClass): TemplateResult {
    if (this.removing !== shown.id) {
      return html`<div class="row">
        <button @click=${() => (this.removing = shown.id)}>${icon(Trash2)} ${this.say(texts('removeClass'))}</button>
      </div>`;
    }
    return html`<div class="row trouble">
      <p class="grow" role="alert">${this.say(texts('reallyRemove', { name: shown.name }))}</p>
      <button @click=${() => this.removeClass(shown)}>${this.say(texts('removeClass'))}</button>
      <button @click=${() => (this.removing = null)}>${this.say(texts('cancel'))}</button>
    </div>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      .columns,
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
        align-items: start;
        gap: 14px;
      }
      ol {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr));
        gap: 4px 10px;
      }
      li {
        display: flex;
      }
      li input[type='text'] {
        flex: 1;
        min-width: 0;
        border-color: var(--line);
      }
    `,
  ];
}
