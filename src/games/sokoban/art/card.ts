import { placed, svgOf } from '../../../stage/art.ts';
import type { CardPanel } from '../../contracts/hand-controls.ts';
import { texts } from '../texts.ts';
import { centreOf } from './jetty.ts';
import { ART, SQUARE, type ArtName } from './pieces.ts';

const KEY: Readonly<Record<string, ArtName[]>> = {
  '#': ['footing', 'stones'],
  '>': ['east'],
  $: ['box'],
  '.': ['ring'],
  x: ['stuckBox'],
  n: ['no'],
  p: ['pawPrint'],
};

const arrow = (y: number, from: number, to: number): string =>
  `<path d="M${from} ${y}H${to}m-14-14 14 14-14 14" fill="none" stroke="#3a2114" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"/>`;

const FINGER =
  '<circle cx="224" cy="96" r="22" fill="#fff" stroke="#2e8aa6" stroke-width="5"/>' +
  '<path d="M217 100a7 7 0 0 1 14 0v22q20 0 19 16l-4 24h-28l-17-26q5-10 16 2z" fill="#ffd9b8" stroke="#3a2114" stroke-width="3" stroke-linejoin="round"/>';

/** Four squares by three of deck, with the pieces of `KEY` on it. */
function scene(rows: string[], over = ''): string {
  const squares = rows.flatMap((row, y) => [...row].map((tile, x) => ({ tile, at: centreOf({ x, y }) })));
  const deck = squares.map(({ at }) => placed(ART.deck, at));
  const pieces = squares.flatMap(({ tile, at }) => (KEY[tile] ?? []).map((art) => placed(ART[art], at)));
  return svgOf({ x: 0, y: 0, width: 4 * SQUARE, height: 3 * SQUARE }, [...deck, ...pieces, over].join(''));
}

export const card: readonly CardPanel[] = [
  { picture: scene(['    ', '>$ .', '    '], arrow(96, 138, 182)), caption: texts('cardPush') },
  { picture: scene(['    ', '>$$n', '    ']), caption: texts('cardOne') },
  { picture: scene(['####', ' >x#', '.  #']), caption: texts('cardStuck') },
  { picture: scene([' ppp', '>p# ', '  # '], FINGER), caption: texts('cardTap'), withBlocks: null },
];
