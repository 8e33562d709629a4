import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { FileSpreadsheet, MessageSquareText, Presentation } from 'lucide';
import type { Level } from '../../../core/engine/level.ts';
import { fileNamePart } from '../../../core/input/names.ts';
import { NO_PROJECTS } from '../../../data/marking/class-projects.ts';
import { projectsCsvOf } from '../../../data/marking/csv.ts';
import type { ListedPupil } from '../../../data/marking/sheet.ts';
import { titleOfProject } from '../../../data/projects/project.ts';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { download } from '../../../ui/kit/download.ts';
import { icon } from '../../../ui/kit/icons.ts';
import '../../../ui/projects/project-picture.ts';
import { base } from '../../../ui/styles/base.ts';
import { teacherStyles } from '../styles.ts';
import './board.ts';
import { entriesOf, type FeedbackSink, type WallEntry } from './entries.ts';
import './review.ts';
import { texts } from './texts.ts';
import { wallStyles } from './wall-styles.ts';

/** A class's pictures side by side, each with the teacher's mark. */
@define('turtle-project-wall')
class ProjectWall extends LabElement {
  @property({ attribute: false }) pupils: readonly ListedPupil[] = [];
  @property({ attribute: false }) projects = NO_PROJECTS;
  /** The project that was set. Without one, all of `projects` are shown. */
  @property({ attribute: false }) level?: Level;
  @property({ attribute: false }) sink!: FeedbackSink;
  /** For the board and the file. */
  @property() heading = '';
  @state() private opened: string | null = null;
  @state() private isOnBoard = false;

  private entries: readonly WallEntry[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    if (['pupils', 'projects', 'level'].some((name) => changed.has(name)))
      this.entries = entriesOf(this.pupils, this.projects, this.level);
  }

  private exportCsv(): void {
    const rows = this.entries.map(({ name, work }) => {
      const [project] = work.versions;
      return { name, work, title: project ? this.say(titleOfProject(project)) : '' };
    });
    download(`${fileNamePart(this.heading) || 'projects'}.csv`, projectsCsvOf(rows, this.lab.lang), 'text/csv');
  }

  override render(): TemplateResult {
    const { entries, pupils, opened } = this;
    const present = new Set(entries.map(({ place }) => place.pupil));
    const absent = pupils.filter(({ id }) => !present.has(id)).map(({ name }) => name);
    const counts = {
      done: present.size,
      count: pupils.length,
      seen: entries.filter(({ work }) => work.feedback).length,
    };
    return html`<div class="row">
        <p class="grow" role="status">${this.say(texts('summary', counts))}</p>
        <button ?disabled=${!entries.length} @click=${this.exportCsv}>
          ${icon(FileSpreadsheet)} ${this.say(texts('exportCsv'))}
        </button>
        <button class="primary" @click=${() => (this.isOnBoard = true)}>
          ${icon(Presentation)} ${this.say(texts('showOnBoard'))}
        </button>
      </div>
      ${entries.length ? nothing : html`<p class="card">${this.say(texts(this.sink.reachesPupil ? 'noneYet' : 'noneHandedIn'))}</p>`}
      <ul>
        ${repeat(
          entries,
          ({ key }) => key,
          (entry) => this.renderEntry(entry),
        )}
      </ul>
      ${entries.length && absent.length ? html`<p class="soft">${this.say(texts('nothingFrom', { names: absent.join(', ') }))}</p>` : nothing}
      ${opened ? html`<turtle-project-review .entries=${entries} .first=${opened} .sink=${this.sink} @close=${() => (this.opened = null)}></turtle-project-review>` : nothing}
      ${this.isOnBoard ? html`<turtle-project-board .entries=${entries} .heading=${this.heading} @close=${() => (this.isOnBoard = false)}></turtle-project-board>` : nothing}`;
  }

  private renderEntry({ key, name, work: { versions, feedback } }: WallEntry): TemplateResult {
    const [project] = versions;
    return html`<li>
      <button @click=${() => (this.opened = key)}>
        ${project ? html`<turtle-project-picture class="sheet" .project=${project}></turtle-project-picture>` : html`<span class="sheet soft">${this.say(texts('wasDeleted'))}</span>`}
        <span class="caption">
          <span class="who"
            ><bdi>${name}</bdi> ${project?.title ? html`<small dir="auto">${project.title}</small>` : nothing}</span
          >
          ${feedback?.comment ? html`${icon(MessageSquareText)} <span class="unseen">${this.say(texts('hasComment'))}</span>` : nothing}
          ${feedback?.mark ? html`<span class="unseen">${this.say(texts('mark'))}</span> <bdi class="mark">${feedback.mark}</bdi>` : nothing}
        </span>
      </button>
    </li>`;
  }

  static override styles = [base, teacherStyles, wallStyles];
}
