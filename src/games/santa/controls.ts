import { HEADINGS } from '../../core/engine/grid.ts';
import { LEVEL_VERSION } from '../../core/engine/level.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { svgOf } from '../../stage/art.ts';
import { moved, svgOfPieces, type Piece } from '../../stage/pieces.ts';
import type { CardPanel, Controls, FreePlay } from '../contracts/hand-controls.ts';
import { FIGURE_ART } from './art/figures.ts';
import { queuePieces, wishPieces } from './art/layout.ts';
import { POINTS } from './rules.ts';
import { texts } from './texts.ts';
import { planTown } from './town-plan.ts';
import { ARROWS } from './vocabulary.ts';
import type { World } from './world.ts';

const KEYS = {
  north: ['ArrowUp', 'KeyW'],
  east: ['ArrowRight', 'KeyD'],
  south: ['ArrowDown', 'KeyS'],
  west: ['ArrowLeft', 'KeyA'],
};

const panel = (caption: Phrase, pieces: Piece[], withBlocks?: Phrase | null): CardPanel => ({
  caption,
  withBlocks,
  picture: svgOf(
    { x: 0, y: 0, width: 200, height: 150 },
    `<rect width="200" height="150" rx="12" fill="#2b3364"/>${svgOfPieces(FIGURE_ART, pieces)}`,
  ),
});

const onwards = (x: number, y: number): Piece => ({ art: 'chevron', x, y, scale: 1.4, mirrored: true });
const figure = (words: string, x: number, y: number): Piece => ({ words, x, y, size: 26, colour: '#ffd873' });
const asking = (art: string, colour: 'red' | 'yellow' | 'blue', x: number, y: number): Piece[] => [
  { art, x, y },
  ...moved(wishPieces(colour), { x, y: y - 62 }, 0.9),
];

const night = (id: string, title: Phrase, seconds: number): FreePlay => ({
  id,
  title,
  task: texts('freeTask'),
  level: (seed) => ({
    version: LEVEL_VERSION,
    id: `santa-${id}`,
    game: 'santa',
    byHand: true,
    boards: [{ ...planTown(seed), seconds }],
  }),
});

export const controls: Controls<World> = {
  buttons: HEADINGS.map((heading) => ({
    button: heading,
    label: texts(heading),
    icon: ARROWS[heading],
    keys: KEYS[heading],
    pad: heading,
  })),
  card: [
    panel(
      texts('cardTake'),
      [
        { art: 'santa', x: 52, y: 80, scale: 1.25 },
        onwards(103, 82),
        { art: 'glow', x: 152, y: 80, scale: 1.3 },
        { art: 'red', x: 152, y: 80, scale: 1.2 },
      ],
      texts('cardTakeBlock', { block: texts('take') }),
    ),
    panel(
      texts('cardGive'),
      [
        { art: 'santa', x: 56, y: 98, scale: 1.15 },
        { art: 'red', x: 28, y: 100, scale: 0.8 },
        onwards(105, 104),
        ...asking('child-0', 'red', 152, 104),
      ],
      texts('cardGiveBlock', { block: texts('give') }),
    ),
    panel(texts('cardOrder'), [
      ...moved(queuePieces(['red', 'blue', 'yellow']).slice(2), { x: 76, y: 50 }, 0.9),
      ...['1', '2', '3'].map((words, place) => figure(words, 31 + place * 68, 108)),
    ]),
    panel(texts('cardVisitor'), [...asking('king', 'yellow', 56, 104), figure(`+${POINTS.visitor}`, 146, 80)], null),
  ],
  freePlay: [night('one-night', texts('oneNight'), 90), night('longest-night', texts('longNight'), 300)],
};
