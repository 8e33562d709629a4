import { html, nothing, type TemplateResult } from 'lit';
import { levelsOf } from '../../curriculum/course.ts';
import type { Progress } from '../../progress/progress.ts';
import type { Address } from '../../progress/records.ts';
import { titleOf } from '../../text/localized.ts';
import type { Lab } from '../lab.ts';
import { starRow } from '../stars.ts';
import '../thumbnail.ts';

/** A level as a child knows it again: its picture, its title and the stars won. */
export function levelSummary(lab: Lab, address: Address, stars: number, note: unknown = nothing): TemplateResult {
  const course = lab.courses.find(({ id }) => id === address.course);
  const entry = course && levelsOf(course).find(({ id }) => id === address.level);
  return html`${entry ? html`<turtle-thumbnail .source=${entry}></turtle-thumbnail>` : nothing}
    <span>${titleOf(entry ?? { id: address.level })(lab.lang)} ${note}</span>
    ${starRow(stars, lab.lang)}`;
}

/** The levels that someone has worked on. */
export const workList = (lab: Lab, progress: Progress, levels: readonly Address[]): TemplateResult =>
  html`<ul class="work" tabindex="0">
    ${levels.map((address) => html`<li>${levelSummary(lab, address, progress.starsAt(address))}</li>`)}
  </ul>`;
