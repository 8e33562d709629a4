import { html, type TemplateResult } from 'lit';
import { Star } from 'lucide';
import { texts } from '../text/texts.ts';
import { icon } from './icons.ts';

/** Three stars: those earned are filled and the rest are hollow. */
export const starRow = (earned: number, lang: string): TemplateResult =>
  html`<span class="stars" role="img" aria-label=${texts('stars', { count: earned })(lang)}>
    ${[1, 2, 3].map((star) => icon(Star, star <= earned ? 'earned' : ''))}
  </span>`;
