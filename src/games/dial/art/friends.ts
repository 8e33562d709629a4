import type { Art } from '../../../stage/art.ts';
import { centred } from '../../../stage/centred.ts';
import { FRIENDS, type Friend } from '../calls.ts';
import { INK } from './ink.ts';

interface Look {
  readonly head: string;
  readonly eyes: { readonly apart: number; readonly y: number };
  /** Where the mouth is. The owl has its beak instead. */
  readonly mouth: number | null;
}

const LOOKS: Record<Friend, Look> = {
  cat: {
    head: `<path d="M-36-6-35-42l24 16h22l24-16 1 36z" fill="#f7a23b" stroke="#f7a23b" stroke-width="6"/><path d="M-30-32l11 8-11 8zM30-32l-11 8 11 8z" fill="#ffd0c4"/>
      <ellipse cy="6" rx="42" ry="35" fill="#f7a23b"/><ellipse cy="20" rx="20" ry="15" fill="#fff1dc"/><path d="M-4 9h8l-4 5z" fill="#d9566a" stroke="#d9566a" stroke-width="2"/>
      <path d="M0-27v10M-10-26v7M10-26v7" stroke="#cf7418" stroke-width="4"/><path d="M-28 13l-19-3M-28 20l-18 4M28 13l19-3M28 20l18 4" stroke="${INK}" stroke-width="2"/>`,
    eyes: { apart: 17, y: 0 },
    mouth: 19,
  },
  frog: {
    head: `<g fill="#67c356"><ellipse cy="12" rx="46" ry="31"/><circle cx="-22" cy="-19" r="18"/><circle cx="22" cy="-19" r="18"/></g>
      <path d="M-22-19h0M22-19h0" stroke="#fff" stroke-width="24"/><path d="M-31 16h0M31 16h0" stroke="#ffa9a0" stroke-width="13"/>`,
    eyes: { apart: 22, y: -19 },
    mouth: 15,
  },
  owl: {
    head: `<path d="M-38-40q18 10 38 8 20 2 38-8c12 50 0 84-38 84S-50 10-38-40z" fill="#9a6a4b"/><path d="M-17-5h0M17-5h0" stroke="#fff1dc" stroke-width="37"/>
      <path d="M-7 8H7L0 22z" fill="#ffb62e" stroke="#ffb62e" stroke-width="3"/><path d="M-20 28q4 6 8 0M-4 33q4 6 8 0M12 28q4 6 8 0" fill="none" stroke="#e3c19c" stroke-width="3"/>`,
    eyes: { apart: 17, y: -5 },
    mouth: null,
  },
  robot: {
    head: `<path d="M0-26v-14M-44 0v14M44 0v14" stroke="#5d7693" stroke-width="7"/><circle cy="-42" r="7" fill="#ff5d73"/>
      <rect x="-39" y="-28" width="78" height="68" rx="15" fill="#8fb0d1"/><rect x="-30" y="-18" width="60" height="49" rx="10" fill="#dff8f4"/>`,
    eyes: { apart: 15, y: -2 },
    mouth: 13,
  },
  octopus: {
    head: `<path d="M-26 14q-4 22-18 14M-13 20q0 26-14 21M0 20v22M13 20q0 26 14 21M26 14q4 22 18 14" fill="none" stroke="#b678e0" stroke-width="11"/>
      <ellipse cy="-8" rx="37" ry="36" fill="#b678e0"/><path d="M-16-30h0M-3-35h0M-25-20h0" stroke="#dcb8f5" stroke-width="7"/>`,
    eyes: { apart: 15, y: -5 },
    mouth: 9,
  },
  rabbit: {
    head: `<path d="M-14-6-19-39M14-6l5-33" stroke="#d9cfd6" stroke-width="20"/><path d="M-15-14-19-38M15-14l4-24" stroke="#ffaebc" stroke-width="8"/>
      <ellipse cy="16" rx="37" ry="31" fill="#d9cfd6"/><ellipse cy="28" rx="17" ry="14" fill="#fff"/><path d="M-2 19h4" stroke="#e8718a" stroke-width="6"/>`,
    eyes: { apart: 16, y: 9 },
    mouth: 27,
  },
};

function portrait({ head, eyes: { apart, y }, mouth }: Look, isTalking: boolean): Art {
  const eyes = isTalking
    ? `<path d="M${-apart - 6} ${y + 2}q6-10 12 0M${apart - 6} ${y + 2}q6-10 12 0"/>`
    : `<path d="M${-apart} ${y - 1}v3M${apart} ${y - 1}v3" stroke-width="9"/><path d="M${1.5 - apart} ${y - 2}h0M${apart + 1.5} ${y - 2}h0" stroke="#fff" stroke-width="3"/>`;
  const smile = isTalking
    ? `<path d="M-9 ${mouth}a9 11 0 0 0 18 0z" fill="#c9414a" stroke-width="2.5"/>`
    : `<path d="M-8 ${mouth}q8 8 16 0" stroke-width="3"/>`;
  const receiver =
    '<path d="M44-14c14 10 12 38-6 48" fill="none" stroke="#1f7f86" stroke-width="10"/><path d="M41-14l-3 5M35 33l-3-4" stroke="#1f7f86" stroke-width="19"/>';
  return centred(
    120,
    104,
    `${head}<g fill="none" stroke="${INK}" stroke-width="3.5">${eyes}${mouth === null ? '' : smile}</g>${isTalking ? receiver : ''}`,
  );
}

export const FRIEND_ART: Readonly<Record<string, Art>> = Object.fromEntries(
  FRIENDS.flatMap((friend) => [
    [friend, portrait(LOOKS[friend], false)],
    [`${friend}-talking`, portrait(LOOKS[friend], true)],
  ]),
);
