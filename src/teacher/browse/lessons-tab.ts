import { html, type TemplateResult } from 'lit';
import { assignmentRoute } from '../../elements/shell/assignments.ts';
import { define } from '../../elements/define.ts';
import { base } from '../../elements/styles/base.ts';
import '../../share/share-panel.ts';
import { localized } from '../../text/localized.ts';
import { ASSIGNMENTS, readyAssignment } from '../assignment.ts';
import { teacherStyles } from '../styles.ts';
import { TeacherElement } from '../teacher-element.ts';

export const panel = (): TemplateResult => html`<turtle-lessons></turtle-lessons>`;

@define('turtle-lessons')
export class LessonsTab extends TeacherElement {
  override render(): unknown {
    const [document] = this.store.all(ASSIGNMENTS);
    const shareable = { document, fileName: 'assignment.json', routeFor: assignmentRoute, canEmbed: true };
    return html`${document && html`<turtle-share .shareable=${shareable}></turtle-share>`}
    ${this.lab.courses.flatMap((course) =>
      course.lessons.map(
        (lesson) =>
          html`<button @click=${() => this.store.put(ASSIGNMENTS, readyAssignment(course, lesson))}>
            ${this.say(localized(lesson.title))}
          </button>`,
      ),
    )}`;
  }

  static override styles = [base, teacherStyles];
}
