import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Puzzle } from '../../core/engine/level.ts';
import { levelsOf } from '../../data/curriculum/course.ts';
import type { Lab } from '../../ui/context/lab.ts';
import { hasSeenRules } from './rules-card.ts';

/** The introduction of new blocks, loaded on demand. A level that stands alone has none. */
export function blockIntro(lab: Lab, courseId: string | null, puzzle: Puzzle, isRunning: boolean): unknown {
  const course = lab.courses.find(({ id }) => id === courseId);
  if (!course || lab.readonly || levelsOf(course).length < 2) return nothing;
  // The card of a game's rules comes first.
  if (puzzle.game.clock === 'ticks' && !hasSeenRules(lab, puzzle.game, 'withBlocks')) return nothing;
  return html`${guard([], () => void import('./block-intro.ts').catch(lab.complain))}
    <turtle-block-intro .puzzle=${puzzle} .course=${course.id} .isRunning=${isRunning}></turtle-block-intro>`;
}
