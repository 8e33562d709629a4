import { TICKS_A_SECOND } from '../../../core/engine/game.ts';
import type { Box } from '../../../stage/art.ts';
import { moved, type Piece } from '../../../stage/pieces.ts';
import type { Colour, Thing } from '../board.ts';
import { HURRY_SECONDS, isDone } from '../rules.ts';
import { centreOf, gap, SQUARE, STREET } from '../streets.ts';
import { texts } from '../texts.ts';
import { everyone, secondsLeft, type Town, type World } from '../world.ts';
import { CHILD_COUNT } from './figures.ts';
import { scatter } from './scenery.ts';

/** The strip above the town, in its own units. It is enlarged to the town's width. */
const STRIP = { width: 640, height: 76 };
const NARROWEST = 8.5 * SQUARE;
const PALE = '#dfe7ff';

const sizeOf = ({ rows }: Town): { width: number; height: number } => ({
  width: rows[0]!.length * SQUARE,
  height: rows.length * SQUARE,
});

/** In a large town, people and presents are drawn larger than life, so that they can be made out on a phone. */
export const figureScale = (town: Town): number => Math.min(1.7, Math.max(1, sizeOf(town).width / 700));

const keepsScore = ({ town, ticksLeft }: World): boolean => ticksLeft !== null || town.target !== null;

/** With no score beside it, the queue has room to be larger. */
const stripScale = (world: World): number =>
  Math.max(NARROWEST, sizeOf(world.town).width) / (keepsScore(world) ? STRIP.width : STRIP.width * 0.8);

/** Room above the town for the wish of anyone who may stand in its first two rows. */
const headroom = (town: Town): number =>
  town.rows[0]!.includes(STREET) ? 56 * figureScale(town) : Math.max(6, 76 * figureScale(town) - 1.5 * SQUARE);

export function boundsOf(world: World): Box {
  const { town } = world;
  const { width, height } = sizeOf(town);
  const shown = Math.max(NARROWEST, width) + 40;
  const above = STRIP.height * stripScale(world) + headroom(town);
  return { x: (width - shown) / 2, y: -above, width: shown, height: above + height + 8 };
}

/** The queue, front first, in a tray 330 wide round (0, 0). */
export function queuePieces(sack: readonly Colour[]): Piece[] {
  const slots = Math.max(3, sack.length);
  const pitch = Math.min(76, 180 / (slots - 1));
  const xOf = (place: number): number => -50 + place * pitch + (place && slots > 4 ? 8 : 0);
  const behind = Array.from({ length: slots - 1 }, (_, index) => slots - 1 - index);
  return [
    { art: 'tray', x: 0, y: 0 },
    { words: texts('next'), x: -118, y: 0, size: 22, colour: PALE, width: 66 },
    ...behind.flatMap((place): Piece[] => [
      { art: sack[place] ?? 'slot', x: xOf(place), y: 0, scale: Math.min(0.95, pitch / 36) },
      ...(slots === 3 ? [{ art: 'chevron', x: xOf(place) - pitch / 2 + 3, y: 0 }] : []),
    ]),
    { art: sack[0] ? 'slot-next' : 'slot', x: xOf(0), y: 0, scale: sack[0] ? 1.1 : 1.3 },
    ...(sack[0] ? [{ art: sack[0], x: xOf(0), y: -1 }] : []),
  ];
}

/** The queue, with the clock on its left and the score on its right where the level has them. */
export function stripPieces(world: World): Piece[] {
  const { town, sack, score } = world;
  const seconds = secondsLeft(world);
  const pieces = queuePieces(sack);
  if (seconds !== null) {
    const words = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    const isLate = seconds <= HURRY_SECONDS;
    pieces.push(
      { art: 'clock', x: -296, y: 0 },
      { words, x: -226, y: 0, size: isLate ? 44 : 36, colour: isLate ? '#ff9d8f' : PALE, width: 96 },
    );
  }
  if (keepsScore(world)) {
    pieces.push({ words: String(score), x: 244, y: town.target ? -12 : 0, size: 38, colour: '#ffd873', width: 140 });
    if (town.target) pieces.push({ words: `/ ${town.target}`, x: 244, y: 22, size: 24, colour: PALE });
  }
  const scale = stripScale(world);
  return moved(pieces, { x: sizeOf(town).width / 2, y: -headroom(town) - (STRIP.height * scale) / 2 + 2 }, scale);
}

/** `angle` turns the bubble's tail away from straight down. */
export const wishPieces = (colour: Colour, isNext = false, angle = 0): Piece[] => [
  { art: isNext ? 'bubble-next' : 'bubble', x: 0, y: 0, angle },
  { art: colour, x: 0, y: 0, scale: 0.9 },
];

/** Everyone and everything that is not scenery. `lively` adds the bounce in Santa's step. */
export function figurePieces(world: World, lively: boolean): Piece[] {
  const { town, santa, sack, presents, people, visitor, served } = world;
  const scale = figureScale(town);
  const at = (thing: Thing, pieces: Piece[]): Piece[] => moved(pieces, centreOf(thing), scale);
  /** People make room as Santa comes up, so that he never hides them. */
  const aside = (person: Thing): number => Math.max(0, 1 - gap(santa, centreOf(person)) / SQUARE) * 22;
  const look = (person: Thing): number => scatter(person) % CHILD_COUNT;
  const waiting = (person: Thing, art: string): Piece[] => at(person, [{ art, x: aside(person), y: -2 }]);
  const isUnderSomething = ({ x, y }: Thing): boolean =>
    [...presents, ...everyone(world), ...served].some((other) => other.x === x && other.y === y - 1);
  /** A bubble goes beside its owner where, above, it would hide something. */
  function wish(person: Thing, above: number): Piece[] {
    const [x, y, angle] = isUnderSomething(person) ? [-44, -10, -90] : [aside(person), -above, 0];
    return at(person, moved(wishPieces(person.colour, person.colour === sack[0], angle), { x, y }, 0.85));
  }

  return [
    ...presents.flatMap((present) => at(present, [{ art: 'glow', x: 0, y: 0 }])),
    ...served.flatMap((person) => [
      ...waiting(person, person.isVisitor ? 'happy-king' : `happy-${look(person)}`),
      ...at(person, [{ art: person.colour, x: aside(person), y: 14, scale: 0.45 }]),
    ]),
    ...people.flatMap((person) => waiting(person, `child-${look(person)}`)),
    ...(visitor ? waiting(visitor, 'king') : []),
    ...presents.flatMap((present) => at(present, [{ art: present.colour, x: aside(present), y: 0 }])),
    ...people.flatMap((person) => wish(person, 52)),
    ...(visitor ? [...wish(visitor, 62), ...at(visitor, countdown(visitor.ticksLeft))] : []),
    ...moved(santaPieces(world, lively), santa, scale),
  ];
}

function countdown(ticksLeft: number | null): Piece[] {
  if (ticksLeft === null) return [];
  const words = String(Math.ceil(ticksLeft / TICKS_A_SECOND));
  return [{ words, x: 40, y: -56, size: 30, colour: '#ffd873', outline: '#23203f' }];
}

function santaPieces(world: World, lively: boolean): Piece[] {
  const { santa, sack, slip, presents, served } = world;
  const nearest = Math.min(
    SQUARE,
    ...[...presents, ...everyone(world), ...served].map((it) => gap(santa, centreOf(it))),
  );
  // His step comes from where he is, so that it is the same on rewinding, and still at the middle of a square.
  const stride = lively ? Math.sin(((santa.x + santa.y) / SQUARE) * 2 * Math.PI) : 0;
  const mirrored = santa.facing === 'west';
  const x = (nearest / SQUARE - 1) * 12;
  const y = -3 - Math.abs(stride) * 3;
  const art = slip ? 'santa-dazed' : isDone(world) ? 'santa-merry' : 'santa';
  return [
    { art, x, y, mirrored, angle: stride * 5 },
    ...(sack[0] ? [{ art: sack[0], x: x + (mirrored ? 23 : -23), y: y + 2, scale: 0.6 }] : []),
  ];
}
