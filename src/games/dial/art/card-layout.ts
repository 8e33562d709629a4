import type { Phrase } from '../../../core/text/catalogue.ts';
import type { Box, Point } from '../../../stage/art.ts';
import { moved, type Piece } from '../../../stage/pieces.ts';
import { digitsOf, type PhoneCall, type Entry } from '../calls.ts';
import { greetingOf } from '../narration.ts';
import { texts } from '../texts.ts';
import { isComplete, showsNumber, type World } from '../world.ts';
import { INK } from './ink.ts';

const CARD: Piece = { art: 'card', x: 220, y: 86 };
const TALL_CARD = { art: 'card-tall', x: -152, y: 372 };
const SLOT_PITCH = 48;
const GROUP_GAP = 16;
const LINE_HEIGHT = 76;
const TEAL = '#12565f';

const line = (words: Phrase | string, x: number, y: number, width: number, size = 24): Piece => ({
  words,
  x,
  y,
  size,
  colour: INK,
  width,
});

/** A number's groups, in lines of up to `perLine` digits. Only a group longer than a line is broken. */
function linesOf(number: string, perLine: number): string[] {
  const lines: string[] = [];
  for (const group of number.match(new RegExp(`\\d{1,${perLine}}`, 'g'))!) {
    const longer = `${lines.at(-1)} ${group}`;
    if (lines.length && longer.replaceAll(' ', '').length <= perLine) lines[lines.length - 1] = longer;
    else lines.push(group);
  }
  return lines;
}

const widthOf = (digits: string): number =>
  [...digits].reduce((sum, digit) => sum + (digit === ' ' ? GROUP_GAP : SLOT_PITCH), 0);

/** The box for the digit at `place`, round (0, 0), marked as done, next or wrong. */
function slot(world: World, digit: string, place: number): Piece[] {
  const { dialled, wrong } = world;
  const isDone = place < dialled.length;
  const current = wrong ? ['slot-wrong', 'cross'] : ['slot-next', 'pointer'];
  const [box, mark] = isDone ? ['slot-done', 'tick'] : place === dialled.length ? current : ['slot'];
  return [
    { art: box!, x: 0, y: 0 },
    ...(isDone || showsNumber(world) ? [{ art: `digit-${digit}`, x: 0, y: 0 }] : []),
    ...(mark ? [{ art: mark, x: 0, y: 32 }] : []),
  ];
}

/** A box for each digit of the number, fitted into a space that is centred on (x, y). */
function slots(world: World, space: Box, perLine = 20): Piece[] {
  const { call, wrong } = world;
  const lines = linesOf(call.number + (wrong && isComplete(world) ? ` ${wrong}` : ''), perLine);
  let place = 0;
  const pieces = lines.flatMap((digits, row) =>
    [...digits].flatMap((digit, index) => {
      const x = widthOf(digits.slice(0, index)) + (SLOT_PITCH - widthOf(digits)) / 2;
      return digit === ' '
        ? []
        : moved(slot(world, digit, place++), { x, y: (row - (lines.length - 1) / 2) * LINE_HEIGHT });
    }),
  );
  const scale = Math.min(
    space.width / Math.max(...lines.map(widthOf)),
    space.height / (lines.length * LINE_HEIGHT),
    1.4,
  );
  return moved(pieces, space, scale);
}

/** The phone book, two entries to a line. */
const entries = (book: readonly Entry[]): Piece[] =>
  book.flatMap(({ friend, number }, index) => {
    const [x, y] = [index % 2 ? 300 : 144, 32 + Math.floor(index / 2) * 44];
    return [{ art: friend, x, y, scale: 0.42 }, line(number, x + 72, y + 2, 98, 30)];
  });

/** The card of a single number: the friend, the note that a program can read, and the digits. */
function noteCard(world: World): Piece[] {
  const { call, star, moon } = world;
  const { x } = TALL_CARD;
  const written = Object.entries({ star, moon }).filter(([, value]) => value !== null);
  const note = written.flatMap(([art, value], index): Piece[] => {
    const y = 256 + (index - (written.length - 1) / 2) * 58;
    return [{ art, x: x + 2, y, scale: 1.4 }, line(String(value), x + 82, y + 2, 104, 50)];
  });
  return [
    TALL_CARD,
    { art: call.friend, x: note.length ? x - 82 : x, y: 256, scale: note.length ? 1 : 1.25 },
    ...note,
    ...slots(world, { x, y: 432, width: 268, height: 224 }, digitsOf(call).length > 12 ? 6 : 4),
  ];
}

/** Who to ring, what is known of their number, and how much of it has been dialled. */
export function cardPieces(world: World): Piece[] {
  const { call, wrong } = world;
  if (call.kind === 'plain') return noteCard(world);
  if (call.kind === 'book') {
    const who = [{ art: call.friend, x: 60, y: 68, scale: 0.9 }, line(texts(call.friend), 62, 136, 96)];
    return [CARD, ...who, ...entries(call.book), ...slots(world, { x: 268, y: 128, width: 290, height: 62 })];
  }
  const ask = texts(wrong ? 'oops' : `${call.kind}Ask`);
  const clue = 'clue' in call && (call.kind === 'sum' ? call.clue : `${call.clue.replaceAll(' ', ', ')}, …`);
  const heading = clue
    ? [line(ask, 262, 25, 310, 22), { ...line(clue, 262, 62, 310, 38), colour: TEAL }]
    : [line(ask, 262, 46, 300, 28)];
  const boxes = slots(world, { x: 220, y: 118, width: 400, height: LINE_HEIGHT });
  return [CARD, { art: call.friend, x: 60, y: 48, scale: 0.78 }, ...heading, ...boxes];
}

/** Where the friend appears on picking up. */
export const speakerAt = ({ kind }: PhoneCall): Point =>
  kind === 'plain' ? { x: TALL_CARD.x, y: 320 } : { x: 92, y: 84 };

/** The friend picks up. `bounce` goes from 0 to 1 as they spring into view. */
export function answerPieces(call: PhoneCall, points: number, bounce = 1): Piece[] {
  const friend = (scale: number): Piece => ({
    art: `${call.friend}-talking`,
    ...speakerAt(call),
    scale: scale * (0.4 + 0.6 * bounce),
  });
  if (call.kind === 'plain') return [TALL_CARD, friend(2.1), line(greetingOf(call), TALL_CARD.x, 488, 270, 36)];
  const reward = { ...line(points ? `+${points}` : call.number, 298, 114, 244, 38), colour: TEAL };
  return [CARD, friend(1.35), line(greetingOf(call), 298, 62, 244, 30), reward];
}
