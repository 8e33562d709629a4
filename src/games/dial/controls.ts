import { LEVEL_VERSION } from '../../core/engine/level.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { svgOf } from '../../stage/art.ts';
import { moved, svgOfPieces, type Piece } from '../../stage/pieces.ts';
import type { CardPanel, Controls, FreePlay } from '../contracts/hand-controls.ts';
import { ART } from './art/index.ts';
import { INK } from './art/ink.ts';
import { NUMERALS } from './art/numerals.ts';
import { dialPieces, WALLPAPER } from './art/phone-layout.ts';
import type { PartyBoard } from './board.ts';
import { CHALLENGES } from './calls.ts';
import { DIGITS } from './rules.ts';
import { texts } from './texts.ts';
import type { World } from './world.ts';

const panel = (caption: Phrase, pieces: Piece[]): CardPanel => ({
  caption,
  picture: svgOf(
    { x: 0, y: 0, width: 200, height: 150 },
    `<rect width="200" height="150" rx="12" fill="${WALLPAPER}"/>${svgOfPieces(ART, pieces)}`,
  ),
});

const written = (words: string, x: number, y: number): Piece => ({ words, x, y, size: 32, colour: INK });

const party = (id: string, title: Phrase, board: PartyBoard): FreePlay => ({
  id,
  title,
  task: texts('freeTask'),
  level: (seed) => ({
    version: LEVEL_VERSION,
    id: `dial-${id}`,
    game: 'dial',
    byHand: true,
    boards: [{ ...board, seed: seed >>> 0 }],
  }),
});

export const controls: Controls<World> = {
  buttons: DIGITS.map((digit) => ({
    button: digit,
    label: () => digit,
    icon: `<path d="${NUMERALS[Number(digit)]}"/>`,
    keys: [`Digit${digit}`, `Numpad${digit}`],
  })),
  endsRound: ({ world, events }) =>
    Boolean((world as World).party) && events.some(({ type }) => type === 'answered' || type === 'wrongNumber'),
  card: [
    panel(texts('cardRead'), [
      { art: 'cat', x: 50, y: 42, scale: 0.6 },
      written('417', 130, 44),
      { art: 'frog', x: 50, y: 108, scale: 0.6 },
      written('252', 130, 110),
    ]),
    {
      ...panel(texts('cardTurn'), moved(dialPieces('fixed', { mood: 'whee', finger: '4' }), { x: 100, y: 75 }, 0.48)),
      withBlocks: texts('cardBlocks'),
    },
    {
      ...panel(texts('cardAnswer'), [{ art: 'cat-talking', x: 62, y: 75 }, written('+30', 158, 75)]),
      withBlocks: null,
    },
    {
      ...panel(texts('cardLives'), [
        { art: 'face-oops', x: 100, y: 52, scale: 0.65 },
        ...['life', 'life', 'life-lost'].map((art, index) => ({ art, x: 58 + index * 42, y: 120 })),
      ]),
      withBlocks: null,
    },
  ],
  freePlay: [
    party('party', texts('party'), { challenges: CHALLENGES }),
    party('memory', texts('memoryGame'), { challenges: ['memory'] }),
    party('patterns', texts('patternGame'), { challenges: ['pattern', 'sum'], form: 'riding' }),
  ],
};
