import { css, html, nothing } from 'lit';
import { titleOf } from '../../core/text/localized.ts';
import type { Course } from '../../data/curriculum/course.ts';
import { isOpen, lessonOf } from '../../data/curriculum/sequence.ts';
import { levelRoute } from '../../data/links/route.ts';
import { hasWonIn, starsIn, type Lab } from '../../ui/context/lab.ts';
import { texts } from '../../ui/text/texts.ts';

const MOST_STEPS = 9;

/** The levels round this one in its lesson, as numbered stepping stones. Those won are filled. */
export function lessonSteps(lab: Lab, course: Course, current: string): unknown {
  const levels = lessonOf(course, current)?.levels ?? [];
  if (levels.length < 2) return nothing;
  const here = levels.findIndex(({ id }) => id === current);
  const first = Math.max(0, Math.min(here - Math.floor(MOST_STEPS / 2), levels.length - MOST_STEPS));
  const hasWon = hasWonIn(lab, course);
  const steps = levels.slice(first, first + MOST_STEPS).map(({ id, title, kind }, offset) => {
    const number = first + offset + 1;
    const stars = kind === 'project' ? texts('project') : texts('stars', { count: starsIn(lab, course, id) });
    const name = texts('levelName', { number, title: titleOf({ title, id }), stars });
    return html`<button
      class="quiet round ${hasWon(id) ? 'won' : ''}"
      aria-label=${name(lab.lang)}
      title=${name(lab.lang)}
      aria-current=${id === current ? 'step' : nothing}
      ?disabled=${!isOpen(course, id, hasWon)}
      @click=${() => lab.go(levelRoute(id, course.id))}
    >
      <span>${number}</span>
    </button>`;
  });
  return html`<nav class="steps" aria-label=${texts('lessonLevels')(lab.lang)}>${steps}</nav>`;
}

export const lessonStepStyles = css`
  .steps {
    display: flex;
    margin-inline-end: 12px;
  }
  .steps span {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px dashed var(--line-strong);
    border-radius: 50%;
    background: var(--card);
    font-size: 14px;
  }
  .steps .won span {
    border: 2px solid var(--sun-deep);
    background: var(--sun);
    color: var(--on-sun);
  }
  .steps [aria-current] span {
    border: 3px solid var(--ink);
    scale: 1.2;
  }
  @container lab (max-width: 900px) {
    .steps {
      display: none;
    }
  }
`;
