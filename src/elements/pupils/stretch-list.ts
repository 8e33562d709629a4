import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { levelsOf } from '../../curriculum/course.ts';
import type { Stretch } from '../../progress/stretches.ts';
import { localized } from '../../text/localized.ts';
import type { Lab } from '../lab.ts';
import { spokenAs } from '../shell/language.ts';
import { starRow } from '../stars.ts';
import '../thumbnail.ts';

/** The latest work, newest first, ticked back to the time `from`. Whoever made one stretch made all those after it. */
export function stretchList(lab: Lab, from: number, onChange: (from: number) => void): TemplateResult {
  const { stretches } = lab.progress;
  const ago = new Intl.RelativeTimeFormat(spokenAs(lab.lang), { numeric: 'auto' });

  function item(stretch: Stretch, index: number): TemplateResult {
    const course = lab.courses.find(({ id }) => id === stretch.course);
    const entry = course && levelsOf(course).find(({ id }) => id === stretch.level);
    const attempts = lab.progress.attemptsAt(stretch).filter(({ id }) => stretch.attempts.includes(id));
    const minutes = Math.round((stretch.from - Date.now()) / 60_000);
    const isTicked = stretch.from >= from;
    const toggle = (): void => {
      onChange(((isTicked && stretches[index + 1]) || stretch).from);
    };
    return html`<label>
      <input type="checkbox" .checked=${live(isTicked)} ?disabled=${index === stretches.length - 1} @change=${toggle} />
      ${entry ? html`<turtle-thumbnail .source=${entry}></turtle-thumbnail>` : nothing}
      <span>
        ${localized(entry?.title ?? stretch.level)(lab.lang)}
        <small>${ago.format(minutes, minutes ? 'minute' : 'second')}</small>
      </span>
      ${starRow(Math.max(0, ...attempts.map(({ shown }) => shown.stars)), lab.lang)}
    </label>`;
  }

  return html`<div class="stretches">${stretches.map(item).reverse()}</div>`;
}
