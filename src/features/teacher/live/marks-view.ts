import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { titleOf } from '../../../core/text/localized.ts';
import { levelsOf, type Course } from '../../../data/curriculum/course.ts';
import { isProjectLevel, NO_PROJECTS } from '../../../data/marking/class-projects.ts';
import { define } from '../../../ui/kit/define.ts';
import '../gradebook/gradebook.ts';
import { STARTED } from '../gradebook/wording.ts';
import { ClassView } from './class-view.ts';
import { liveStyles } from './live-element.ts';
import { LiveMarks } from './marks.ts';
import { LiveProjects } from './projects.ts';

const hasProjects = (course: Course): boolean => levelsOf(course).some(isProjectLevel);

/** The gradebook of one lesson, fed as pupils work. */
@define('turtle-class-marks')
class MarksView extends ClassView {
  @state() private chosen?: string;
  private course?: Course;

  private readonly marks = new LiveMarks(this, this.fail);
  private readonly projects = new LiveProjects(this, this.fail);

  protected override willUpdate(): void {
    const course = this.courses.find(({ id }) => id === this.chosen) ?? this.courses[0]!;
    if (course !== this.course) {
      const subject = { ...this.params, course: course.id };
      this.marks.follow(this.feed, subject);
      if (hasProjects(course)) this.projects.follow(this.feed, this.outbox, subject);
      else this.projects.stop();
    }
    this.course = course;
    this.chosen = course.id;
  }

  override render(): TemplateResult {
    const { course, live } = this;
    const { attempts } = this.marks;
    const projects = hasProjects(course!) ? this.projects.value : NO_PROJECTS;
    const option = (one: Course): TemplateResult =>
      html`<option value=${one.id} .selected=${one === course}>${this.say(titleOf(one))}</option>`;
    return html`<div class="row">
        <select
          aria-label=${this.word('lesson')}
          @change=${({ target }: Event) => (this.chosen = (target as HTMLSelectElement).value)}
        >
          <optgroup label=${this.word('assigned')}>${live.courses.map(option)}</optgroup>
          <optgroup label=${this.word('freePlay')}>${this.courses.slice(live.courses.length).map(option)}</optgroup>
        </select>
      </div>
      ${this.renderProblem()}
      ${
        attempts && projects
          ? keyed(
              course,
              html`<turtle-gradebook
                .course=${course}
                .pupils=${guard([live.pupils], () => this.audienceOf(course!.id))}
                .attempts=${attempts}
                .projects=${projects}
                .sink=${this.projects.sink}
                .wording=${STARTED}
                .group=${live.detail.name}
              ></turtle-gradebook>`,
            )
          : nothing
      }`;
  }

  static override styles = liveStyles;
}
