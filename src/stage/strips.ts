import type { Art } from './art.ts';
import { svgUrl } from './picture.ts';

/** A browser builds a document for each SVG image, which is slow, and goes through all of it to draw any part. */
const PIECES_A_STRIP = 8;
/** In world units. It keeps one piece's edge out of its neighbour's last pixel. */
const GAP = 8;

/** A piece of art, at `x` along the top of an image that it shares with others. */
export interface Cutting extends Art {
  readonly strip: HTMLImageElement;
  readonly x: number;
}

export async function loadStrips(art: Readonly<Record<string, Art>>): Promise<Map<string, Cutting>> {
  const waiting = Object.entries(art);
  const loading = [];
  while (waiting.length) loading.push(loadStrip(waiting.splice(0, PIECES_A_STRIP)));
  return new Map((await Promise.all(loading)).flat());
}

async function loadStrip(pieces: readonly [string, Art][]): Promise<[string, Cutting][]> {
  const strip = new Image();
  const cuttings: [string, Cutting][] = [];
  let [x, bottom, content] = [0, 0, ''];
  for (const [name, piece] of pieces) {
    cuttings.push([name, { ...piece, strip, x }]);
    content += `<svg x="${x}" width="${piece.width}" height="${piece.height}">${piece.svg}</svg>`;
    x += Math.ceil(piece.width) + GAP;
    bottom = Math.max(bottom, Math.ceil(piece.height));
  }
  // Firefox draws an SVG to a canvas only if it has a size.
  const size = `width="${x}" height="${bottom}" viewBox="0 0 ${x} ${bottom}"`;
  strip.src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`);
  await new Promise((loaded, failed) => Object.assign(strip, { onload: loaded, onerror: failed }));
  return cuttings;
}
