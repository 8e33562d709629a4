// A world as a flat list of things to show, so that a game lays itself out once for both its view and its picture.
import type { Phrase } from '../core/text/catalogue.ts';
import { placed, type Art, type Point } from './art.ts';

export interface ArtPiece<Name extends string = string> extends Point {
  readonly art: Name;
  readonly scale?: number;
  /** Clockwise, in degrees. */
  readonly angle?: number;
  readonly mirrored?: boolean;
  readonly alpha?: number;
}

export interface WordsPiece extends Point {
  /** A picture has no language, so it leaves a `Phrase` out. */
  readonly words: Phrase | string;
  readonly size: number;
  readonly colour: string;
  readonly outline?: string;
  readonly scale?: number;
  /** The words shrink to be no wider than this. */
  readonly width?: number;
}

/** In a list, later pieces lie over earlier ones. */
export type Piece<Name extends string = string> = ArtPiece<Name> | WordsPiece;

/** The pieces enlarged about (0, 0), then moved. */
export const moved = <Name extends string>(pieces: readonly Piece<Name>[], to: Point, scale = 1): Piece<Name>[] =>
  pieces.map((piece) => ({
    ...piece,
    x: to.x + piece.x * scale,
    y: to.y + piece.y * scale,
    scale: (piece.scale ?? 1) * scale,
  }));

/** SVG markup for the pieces. Art that is used many times is written once. */
export function svgOfPieces<Name extends string>(
  art: Readonly<Record<Name, Art>>,
  pieces: readonly Piece<Name>[],
): string {
  const names = new Set(pieces.flatMap((piece) => ('art' in piece ? [piece.art] : [])));
  const definitions = [...names].map((name) => `<g id="${name}">${placed(art[name], { x: 0, y: 0 })}</g>`);
  return `<defs>${definitions.join('')}</defs>${pieces.map((piece) => ('art' in piece ? use(piece) : text(piece))).join('')}`;
}

const use = ({ art, x, y, scale = 1, angle = 0, mirrored, alpha = 1 }: ArtPiece): string =>
  `<use href="#${art}" opacity="${alpha}" transform="translate(${x} ${y}) rotate(${angle}) scale(${mirrored ? -scale : scale} ${scale})"/>`;

function text({ words, x, y, size, colour, scale = 1 }: WordsPiece): string {
  if (typeof words !== 'string') return '';
  const escaped = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const font = `font-family="sans-serif" font-weight="700" font-size="${size * scale}"`;
  return `<text x="${x}" y="${y}" dy=".35em" text-anchor="middle" ${font} fill="${colour}">${escaped}</text>`;
}
