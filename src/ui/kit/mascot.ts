import { html, svg, type TemplateResult } from 'lit';

export type Mood = 'calm' | 'happy' | 'oops';

const OPEN_EYES = svg`<g fill="#fff"><circle cx="23" cy="27" r="7"/><circle cx="41" cy="27" r="7"/></g>
  <g fill="#17343b" stroke="none"><circle cx="24" cy="28" r="3.6"/><circle cx="40" cy="28" r="3.6"/></g>
  <g fill="#fff" stroke="none"><circle cx="25.3" cy="26.5" r="1.2"/><circle cx="41.3" cy="26.5" r="1.2"/></g>`;

const FACES: Record<Mood, TemplateResult> = {
  calm: svg`${OPEN_EYES}<path d="M25 40q7 6 14 0"/>`,
  happy: svg`<path d="M18 29q5-7 10 0M36 29q5-7 10 0"/><path fill="#c2413b" d="M23 37h18q-1 10-9 10t-9-10z"/>`,
  oops: svg`${OPEN_EYES}<ellipse cx="32" cy="42" rx="3.5" ry="3" fill="#17343b"/>`,
};

/** The turtle's face, which speaks for the lab. */
export const mascot = (mood: Mood = 'calm'): TemplateResult =>
  html`<svg class="mascot" viewBox="0 0 64 64" aria-hidden="true">
    <g fill="none" stroke="#17343b" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
      <path fill="#f2803a" d="M3 56C1 30 14 20 32 20s31 10 29 36z" />
      <path stroke="#a8481c" d="M5 42l8 3M59 42l-8 3" />
      <rect x="2" y="53" width="60" height="8" rx="4" fill="#ffd772" />
      <path fill="#62d68b" d="M32 9c13 0 21 9 21 23 0 13-8 21-21 21s-21-8-21-21C11 18 19 9 32 9z" />
      <g fill="#ff9fa8" stroke="none">
        <circle cx="17" cy="38" r="3.2" />
        <circle cx="47" cy="38" r="3.2" />
      </g>
      ${FACES[mood]}
    </g>
  </svg>`;
