import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ClipboardCheck, Copy, Plus, Trash2, Undo2 } from 'lucide';
import { dayInWords } from '../../curriculum/due-date.ts';
import { define } from '../../elements/define.ts';
import { icon, iconButton } from '../../elements/icons.ts';
import { inEveryLanguage } from '../../elements/in-every-language.ts';
import type { Route } from '../../elements/route.ts';
import { base } from '../../elements/styles/base.ts';
import { joined } from '../../text/catalogue.ts';
import { titleOf } from '../../text/localized.ts';
import { ASSIGNMENTS, freshAssignmentId, type Assignment } from '../assignment.ts';
import { teacherStyles } from '../styles.ts';
import { TeacherElement, teacherRoute } from '../teacher-element.ts';
import { texts } from '../texts.ts';
import './assignment-page.ts';

export const panel = ({ open, view }: Route['params']): TemplateResult =>
  open
    ? html`${keyed(open, html`<turtle-assignment .assignmentId=${open} .view=${view}></turtle-assignment>`)}`
    : html`<turtle-assignments></turtle-assignments>`;

/** The assignments that a teacher has made. */
@define('turtle-assignments')
export class AssignmentsTab extends TeacherElement {
  @state() private deleted: Assignment | null = null;

  private open(id: string): void {
    this.lab.go(teacherRoute('assignments', { open: id }));
  }

  private copy(original: Assignment): void {
    const title = inEveryLanguage(texts('copyOf', { title: titleOf(original) }));
    void this.store.put(ASSIGNMENTS, { ...original, id: freshAssignmentId(), title });
  }

  private delete(assignment: Assignment): void {
    this.deleted = assignment;
    void this.store.remove(ASSIGNMENTS, assignment.id);
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.undo')?.focus());
  }

  private undo(): void {
    void this.store.put(ASSIGNMENTS, this.deleted!);
    this.deleted = null;
  }

  override render(): TemplateResult {
    const { deleted } = this;
    const assignments = this.store.all(ASSIGNMENTS);
    return html`<div class="row">
        <p class="grow">${this.say(texts(assignments.length ? 'aboutAssignments' : 'noAssignments'))}</p>
        <button class="primary" @click=${() => this.open(freshAssignmentId())}>
          ${icon(Plus)} ${this.say(texts('build'))}
        </button>
      </div>
      ${
        deleted
          ? html`<div class="row trouble" role="status">
              <p class="grow">${this.say(texts('deleted', { title: titleOf(deleted) }))}</p>
              <button class="undo" @click=${this.undo}>${icon(Undo2)} ${this.text('undo')}</button>
            </div>`
          : nothing
      }
      <ul class="stack">
        ${assignments.map((assignment) => this.renderAssignment(assignment))}
      </ul>`;
  }

  private renderAssignment(assignment: Assignment): TemplateResult {
    const { id, due, lessons } = assignment;
    const title = titleOf(assignment);
    const facts = [
      texts('levelCount', { count: lessons[0].levels.length }),
      ...(due ? [texts('dueOn', { day: dayInWords(due) })] : []),
    ];
    return html`<li class="card">
      <button class="quiet open" @click=${() => this.open(id)}>
        ${this.say(title)} <span class="soft">${this.say(joined(facts, ' · '))}</span>
      </button>
      ${iconButton(ClipboardCheck, this.say(texts('marksOf', { title })), () => this.lab.go(teacherRoute('marks', { open: id })), { classes: 'quiet' })}
      ${iconButton(Copy, this.say(texts('duplicate', { title })), () => this.copy(assignment), { classes: 'quiet' })}
      ${iconButton(Trash2, this.say(texts('delete', { title })), () => this.delete(assignment), { classes: 'quiet' })}
    </li>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      li.card {
        display: flex;
        align-items: center;
        padding: 4px 8px 4px 0;
      }
      .open {
        flex: 1;
        flex-direction: column;
        align-items: start;
        gap: 0;
        padding-block: 8px;
        font-size: 19px;
        text-align: start;
        overflow-wrap: anywhere;
      }
    `,
  ];
}
