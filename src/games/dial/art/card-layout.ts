import { moved, type Piece } from '../../../stage/pieces.ts';
import type { Phrase } from '../../../text/catalogue.ts';
import { digitsOf, type Call, type Entry } from '../calls.ts';
import { greetingOf } from '../narration.ts';
import { texts } from '../texts.ts';
import { showsNumber, type World } from '../world.ts';
import { INK } from './centred.ts';

const CARD: Piece = { art: 'card', x: 220, y: 86 };
const SLOT_PITCH = 48;
const GROUP_GAP = 16;
const TEAL = '#12565f';

const line = (words: Phrase | string, x: number, y: number, width: number, size = 24): Piece => ({
  words,
  x,
  y,
  size,
  colour: INK,
  width,
});

/** A box for each digit of the number, centred on (x, y) and no wider than `width`. */
function slots(world: World, x: number, y: number, width: number): Piece[] {
  const { call, dialled, wrong } = world;
  const isExtra = wrong !== null && dialled === digitsOf(call);
  const pieces: Piece[] = [];
  let [right, place] = [0, 0];
  for (const digit of call.number + (isExtra ? ` ${wrong}` : '')) {
    right += digit === ' ' ? GROUP_GAP : SLOT_PITCH;
    if (digit === ' ') continue;
    const at = { x: right - SLOT_PITCH / 2, y: 0 };
    const [isDone, isNext] = [place < dialled.length, place++ === dialled.length];
    const [box, mark] = isDone
      ? ['slot-done', 'tick']
      : !isNext
        ? ['slot']
        : wrong
          ? ['slot-wrong', 'cross']
          : ['slot-next', 'pointer'];
    pieces.push({ art: box, ...at });
    if (isDone || showsNumber(world)) pieces.push({ art: `digit-${digit}`, ...at });
    if (mark) pieces.push({ art: mark, x: at.x, y: 32 });
  }
  const scale = Math.min(1, width / right);
  return moved(pieces, { x: x - (right * scale) / 2, y }, scale);
}

/** The phone book, two entries to a line. */
const entries = (book: readonly Entry[]): Piece[] =>
  book.flatMap(({ friend, number }, index) => {
    const [x, y] = [index % 2 ? 300 : 144, 32 + Math.floor(index / 2) * 44];
    return [{ art: friend, x, y, scale: 0.42 }, line(number, x + 72, y + 2, 98, 30)];
  });

function notes({ star, moon }: World): Piece[] {
  const written = Object.entries({ star, moon }).filter(([, value]) => value !== null);
  return written.flatMap(([art, value], index) => {
    const x = 262 + (index - (written.length - 1) / 2) * 150;
    return [{ art, x: x - 40, y: 44, scale: 1.3 }, line(`= ${value}`, x + 30, 46, 88, 36)];
  });
}

/** Who to ring, what is known of their number, and how much of it has been dialled. */
export function cardPieces(world: World): Piece[] {
  const { call, wrong, party } = world;
  const ask = wrong && party ? texts('oops') : texts(`${call.kind}Ask`, { friend: texts(call.friend) });
  if (call.kind === 'book') {
    const who = [{ art: call.friend, x: 64, y: 68, scale: 0.92 }, line(texts(call.friend), 64, 136, 96)];
    return [CARD, ...who, ...entries(call.book), ...slots(world, 268, 128, Math.min(290, digitsOf(call).length * 40))];
  }
  const clue = 'clue' in call ? call.clue.replaceAll(' ', call.kind === 'sum' ? ' ' : ', ') : null;
  const heading = clue
    ? [
        line(ask, 262, 25, 310, 20),
        { ...line(call.kind === 'sum' ? clue : `${clue}, …`, 262, 62, 310, 38), colour: TEAL },
      ]
    : world.star === null && world.moon === null
      ? [line(ask, 262, 46, 300, 28)]
      : notes(world);
  return [CARD, { art: call.friend, x: 60, y: 48, scale: 0.78 }, ...heading, ...slots(world, 220, 118, 400)];
}

/** The friend picks up. `bounce` goes from 0 to 1 as they spring into view. */
export function answerPieces(call: Call, points: number, bounce = 1): Piece[] {
  return [
    CARD,
    { art: `${call.friend}-talking`, x: 92, y: 84, scale: 0.5 + 0.85 * bounce },
    line(greetingOf(call), 298, 62, 244, 30),
    { ...line(points ? `+${points}` : call.number, 298, 114, 244, 38), colour: TEAL },
  ];
}
