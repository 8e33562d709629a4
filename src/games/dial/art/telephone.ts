import type { Art } from '../../../stage/art.ts';
import { centred } from '../../../stage/centred.ts';
import { DIGITS } from '../rules.ts';
import { MOON, STAR } from '../vocabulary.ts';
import { HOLE_RADIUS, holeOf, WHEEL_RADIUS } from './geometry.ts';
import { INK } from './ink.ts';
import { NUMERALS } from './numerals.ts';

const RED = '#e9564b';
const DARK_RED = '#bd3a3c';
const BRASS = '#f2bf4e';
const CREAM = '#fffaf0';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0z`;

const holes = DIGITS.map((digit) => disc(holeOf(digit).x, holeOf(digit).y, HOLE_RADIUS)).join('');

const face = (features: string): Art =>
  centred(
    132,
    132,
    `<circle r="62" fill="${CREAM}" stroke="${BRASS}" stroke-width="6"/><path d="M-38 12h0M38 12h0" stroke="#ffc2b3" stroke-width="19"/>
    <g fill="none" stroke="${INK}" stroke-width="5">${features}</g>`,
  );

const OPEN_EYES =
  '<path d="M-21-16v7M21-16v7" stroke-width="12"/><path d="M-19-18h0M23-18h0" stroke="#fff" stroke-width="4"/>';

const slot = (fill: string, rim: string, more = ''): Art =>
  centred(
    48,
    60,
    `<rect x="-21" y="-27" width="42" height="54" rx="10" fill="${fill}" stroke="${rim}" stroke-width="4"/>${more}`,
  );

const icon = (d: string, fill: string): Art =>
  centred(
    40,
    40,
    `<path transform="scale(1.5) translate(-12 -12)" d="${d}" fill="${fill}" stroke="${INK}" stroke-width="1.4"/>`,
  );

function card(width: number, height: number): Art {
  const sheet = `x="${-width / 2}" width="${width}" height="${height}" rx="20"`;
  return centred(
    width + 12,
    height + 14,
    `<rect ${sheet} y="${3 - height / 2}" fill="${INK}" opacity=".14"/>
    <rect ${sheet} y="${-2 - height / 2}" fill="${CREAM}" stroke="#e7cfa4" stroke-width="3"/>`,
  );
}

const HEART = 'M12 21C5 16 2 12.5 2 8.5 2 2.5 10 1.5 12 7c2-5.5 10-4.5 10 1.5 0 4-3 7.5-10 12.5z';

export const TELEPHONE_ART: Readonly<Record<string, Art>> = {
  body: centred(
    440,
    372,
    `<ellipse cy="168" rx="205" ry="13" fill="${INK}" opacity=".2"/>
    <path d="M-168-105c-52 8-46 42-22 38s-2-24-16 8 30 40 22 22-34 16-22 36 28 2 14-2-24 30-6 42 22-8 10-8-14 34 16 40" fill="none" stroke="${DARK_RED}" stroke-width="6"/>
    <path d="M-84-140v-30M84-140v-30" stroke="${BRASS}" stroke-width="18"/><path d="M-140 160h30M110 160h30" stroke="${INK}" stroke-width="22"/>
    <path d="M-85-150H85c55 0 68 40 78 100l25 170q5 42-38 42h-300q-43 0-38-42l25-170c10-60 23-100 78-100z" fill="${RED}"/>
    <path d="M-188 126q0 36 38 36h300q38 0 38-36-8 16-38 16h-300q-30 0-38-16z" fill="${DARK_RED}"/>
    <path d="M-96-133q-34 4-45 46" fill="none" stroke="#fff" stroke-opacity=".45" stroke-width="9"/>
    <circle cy="12" r="151" fill="${DARK_RED}"/>`,
  ),
  plate: centred(302, 302, `<circle r="147" fill="${CREAM}" stroke="${BRASS}" stroke-width="5"/>`),
  handset: centred(
    420,
    110,
    `<path d="M-150-8C-110-54 110-54 150-8l-36 22C80-12-80-12-114 14z" fill="${RED}" stroke="${DARK_RED}" stroke-width="4"/>
    <g fill="${RED}" stroke="${DARK_RED}" stroke-width="4"><path d="M-198 40c-6-60 72-84 92-22zM198 40c6-60-72-84-92-22z"/></g>
    <path d="M-196 44l92-22M196 44l-92-22" stroke="${DARK_RED}" stroke-width="14"/>
    <path d="M-96-24Q-40-36 20-33" fill="none" stroke="#fff" stroke-opacity=".45" stroke-width="7"/>`,
  ),
  // The holes are cut out of the path, so whatever lies under the wheel shows through them.
  wheel: centred(
    292,
    292,
    `<path fill-rule="evenodd" d="${disc(0, 0, WHEEL_RADIUS)}${holes}" fill="#1f7f86" stroke="#12565f" stroke-width="3"/>
    <circle r="74" fill="none" stroke="#5fc0bd" stroke-width="3" stroke-dasharray="1 12"/>`,
  ),
  stop: centred(
    84,
    30,
    `<path d="M38-9C10 6-14 0-36-10-26 10 8 16 38 9z" fill="${BRASS}" stroke="#a9761c" stroke-width="3"/>`,
  ),
  finger: centred(60, 60, `<circle r="25" fill="${BRASS}" fill-opacity=".3" stroke="${BRASS}" stroke-width="6"/>`),
  'face-calm': face(`${OPEN_EYES}<path d="M-14 16q14 14 28 0"/>`),
  'face-whee': face(`${OPEN_EYES}<ellipse cy="22" rx="8" ry="10" fill="${INK}"/>`),
  'face-glad': face(
    `<path d="M-31-8q10-16 20 0M11-8q10-16 20 0"/><path d="M-18 12a18 20 0 0 0 36 0z" fill="#c9414a"/>`,
  ),
  'face-oops': face(`${OPEN_EYES}<path d="M-31-27l16-6M31-27l-16-6M-15 26q7-9 15-2t15-2"/>`),
  ring: centred(
    50,
    70,
    `<path d="M-16-12q10 12 0 24M-4-21q17 21 0 42M8-30q24 30 0 60" fill="none" stroke="#e0961c" stroke-width="6"/>`,
  ),
  card: card(424, 162),
  'card-tall': card(290, 376),
  slot: slot('#fff', '#e3d6bf'),
  'slot-next': slot('#fff3c9', '#e0961c'),
  'slot-done': slot('#c9f2d2', '#c9f2d2'),
  'slot-wrong': slot('#ffd9d4', '#d23b3b'),
  tick: centred(22, 18, '<path d="M-7 0l5 5 9-10" fill="none" stroke="#1d8a4a" stroke-width="4.5"/>'),
  cross: centred(22, 22, '<path d="M-7-7 7 7M7-7-7 7" stroke="#d23b3b" stroke-width="5"/>'),
  pointer: centred(22, 16, '<path d="M-8 5 0-5l8 10z" fill="#e0961c" stroke="#e0961c" stroke-width="3"/>'),
  star: icon(STAR, '#ffd23e'),
  moon: icon(MOON, '#b9c6ff'),
  life: icon(HEART, '#ff5d73'),
  'life-lost': icon(HEART, 'none'),
  note: centred(
    30,
    36,
    `<path d="M-2 9V-14l13 5" fill="none" stroke="#1f7f86" stroke-width="4"/><circle cx="-7" cy="9" r="7" fill="#1f7f86"/>`,
  ),
  ...Object.fromEntries(
    NUMERALS.map((d, digit) => [
      `digit-${digit}`,
      centred(
        40,
        40,
        `<path transform="scale(1.5) translate(-12 -12)" d="${d}" fill="none" stroke="${INK}" stroke-width="3.2"/>`,
      ),
    ]),
  ),
};
