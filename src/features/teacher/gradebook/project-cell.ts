import { html, nothing, type TemplateResult } from 'lit';
import { MessageSquareText } from 'lucide';
import type { Level } from '../../../core/engine/level.ts';
import { joined } from '../../../core/text/catalogue.ts';
import { titleOf } from '../../../core/text/localized.ts';
import { stageOf, type ProjectWork } from '../../../data/marking/class-projects.ts';
import { icon } from '../../../ui/kit/icons.ts';
import '../../../ui/projects/project-picture.ts';
import { onLevel } from '../projects/entries.ts';
import { texts } from './texts.ts';

/** A project in the table of marks: its picture, and the teacher's own mark in place of stars. */
export function projectCell(
  name: string,
  level: Level,
  work: ProjectWork,
  lang: string,
  onPress: () => void,
): TemplateResult {
  const {
    versions: [project],
    feedback,
  } = work;
  if (!project && !feedback) return html`<td class="untried">–</td>`;
  const said = joined([
    texts('projectCell', { name, level: titleOf(level), stage: texts(stageOf(work) ?? 'deleted') }),
    ...(feedback?.mark ? [texts('markIs', { mark: feedback.mark })] : []),
    ...(feedback?.comment ? [texts('commentIs', { comment: feedback.comment })] : []),
  ])(lang);
  return html`<td>
    <button class="project" tabindex="-1" aria-label=${said} title=${said} @click=${onPress}>
      ${project ? html`<turtle-project-picture .project=${onLevel(project, level)}></turtle-project-picture>` : nothing}
      ${feedback?.mark ? html`<bdi>${feedback.mark}</bdi>` : nothing}
      ${feedback?.comment ? icon(MessageSquareText) : nothing}
    </button>
  </td>`;
}
