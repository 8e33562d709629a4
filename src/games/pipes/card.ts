import type { ArtPiece } from '../../stage/pieces.ts';
import type { CardPanel } from '../contracts/hand-controls.ts';
import { stillOf } from './art/still.ts';
import { texts } from './texts.ts';

const panel = (caption: Parameters<typeof texts>[0], ...pieces: ArtPiece[]): CardPanel => ({
  picture: stillOf({ x: 0, y: 0, width: 80, height: 60 }, [{ art: 'sky', x: 144, y: -20 }, ...pieces]),
  caption: texts(caption),
});

/** A floor right across the panel, with some tiles thrown up. */
const floor = (y: number, lifts: Record<number, number> = {}): ArtPiece[] =>
  Array.from({ length: 11 }, (_, tile) => ({ art: 'pipe0', x: tile * 8, y: y - (lifts[tile] ?? 0) }));

const powerBlock = [28, 36, 44, 52].flatMap((x) => [20, 28].map((y) => ({ art: 'power', x, y })));

export const card: readonly CardPanel[] = [
  panel(
    'cardBump',
    ...floor(30, { 4: 2, 5: 6, 6: 2 }),
    { art: 'crawlerDown0', x: 40, y: 10 },
    { art: 'leap0', x: 40, y: 44 },
  ),
  panel(
    'cardKick',
    ...floor(52),
    { art: 'stride0', x: 22, y: 36 },
    { art: 'sparkYellow', x: 36, y: 44 },
    { art: 'crawlerDown1', x: 52, y: 36 },
    { art: 'points100', x: 56, y: 16 },
  ),
  panel(
    'cardDodge',
    ...floor(52),
    { art: 'hurt0', x: 28, y: 33 },
    { art: 'anger', x: 42, y: 27 },
    { art: 'crawler0', x: 48, y: 41, mirrored: true },
  ),
  panel(
    'cardPower',
    ...powerBlock,
    ...[32, 40, 48].map((x) => ({ art: 'bolt', x, y: 24 })),
    { art: 'leap0', x: 40, y: 45 },
    { art: 'hopperDown0', x: 12, y: 14 },
    { art: 'zipperDown0', x: 68, y: 14 },
  ),
];
