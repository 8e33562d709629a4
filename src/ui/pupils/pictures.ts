import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';

const pair = (left: string): string => `${left}<g transform="matrix(-1 0 0 1 48 0)">${left}</g>`;
const shape = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;
const disc = (fill: string, x: number, y: number, r: number): string =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`;
const line = (path: string): string => shape('none', path);
const eye = (x: number, y: number): string => disc('#17343b', x, y, 1.3);
const head = (fill: string): string => `<ellipse fill="${fill}" cx="24" cy="28" rx="17" ry="15"/>`;
const EYES = pair(eye(17, 26));
const MUZZLE = shape('#17343b', 'M22 30h4l-2 2z') + pair(line('M24 32q-1 4-5 2'));

/** Each has an outline of its own, so that it can be told from the rest in grey too. */
const DRAWINGS = {
  cat:
    pair(shape('#ffb454', 'M8 23V5l13 9')) +
    head('#ffb454') +
    EYES +
    MUZZLE +
    pair(line('M2 29l8 1M3 36l7-2')) +
    line('M24 14v5'),
  rabbit: pair(shape('#ffd3dc', 'M14 19C6 2 22-5 22 17')) + disc('#fff', 24, 30, 15) + pair(eye(18, 27)) + MUZZLE,
  bear: pair(disc('#b9794a', 11, 14, 6)) + head('#b9794a') + disc('#f6dcb8', 24, 33, 7) + pair(eye(16, 24)) + MUZZLE,
  frog:
    shape('#7fd35b', 'M3 30c0-20 42-20 42 0 0 16-42 16-42 0') +
    pair(disc('#fff', 14, 15, 7) + eye(15, 15)) +
    line('M13 29q11 10 22 0'),
  owl:
    shape('#a98ae0', 'M7 5l9 6h16l9-6v23c0 22-34 22-34 0z') +
    pair(disc('#fff', 16.5, 23, 7) + eye(17, 23)) +
    shape('#ffc93c', 'M21 30h6l-3 6z'),
  fish:
    shape('#ff8a5c', 'M33 24l12-10v21zM15 13q8-10 14 2') +
    shape('#5cc3f0', 'M3 25c7-19 27-17 33 0-6 16-26 18-33 0z') +
    eye(13, 22) +
    line('M21 18q4 7 0 13M8 29q3 2 5 0'),
  fox:
    shape('#f2733f', 'M7 4l11 9h12l11-9 4 24-21 16L3 28z') +
    pair(shape('#fff', 'M3 28q17-3 21 16z')) +
    pair(eye(17, 24)) +
    disc('#17343b', 24, 41, 2),
  panda:
    pair(disc('#17343b', 10, 14, 5)) +
    head('#fff') +
    pair(disc('#17343b', 16, 25, 4) + disc('#fff', 16.5, 24.5, 2.2)) +
    MUZZLE,
  chick:
    line('M24 11V4m0 7l-5-5m5 5l5-5') +
    pair(shape('#ffdf4f', 'M9 26l-7 5 8 5')) +
    disc('#ffdf4f', 24, 27, 16) +
    pair(eye(18, 24)) +
    shape('#ff8a3c', 'M19 30l5-3 5 3-5 4z'),
  octopus:
    shape('#ff8fb8', 'M10 28C3-3 45-3 38 28q3 7 8 7-4 9-12 2 0 13-10 3-10 10-10-3-8 7-12-2 5 0 8-7z') +
    pair(eye(18, 20)) +
    line('M20 26q4 4 8 0'),
  robot:
    line('M24 13V7') +
    disc('#ff6b5e', 24, 5, 3) +
    shape('#ffc93c', 'M3 23h42v10H3z') +
    shape('#b8ccd6', 'M8 13h32v29H8z') +
    pair(disc('#fff', 17, 24, 4.5) + eye(17, 24)) +
    shape('#fff', 'M16 33h16v4H16z'),
  star:
    shape('#ffc93c', 'M24 3l7 13 15 3-10 11 2 15-14-7-14 7 2-15L2 19l15-3z') +
    pair(eye(19.5, 24)) +
    line('M20 29q4 4 8 0'),
};

export type PictureName = keyof typeof DRAWINGS;

export const PICTURES = Object.keys(DRAWINGS) as PictureName[];

/** A picture that this release does not have is drawn as the star. */
export const pupilPicture = (name: string): TemplateResult =>
  html`<svg
    class="picture"
    viewBox="0 0 48 48"
    stroke="#17343b"
    stroke-width="1.8"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${unsafeSVG(DRAWINGS[PICTURES.find((known) => known === name) ?? 'star'])}
  </svg>`;
