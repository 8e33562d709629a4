import type { Art, Box } from './art.ts';
import { svgUrl } from './picture.ts';

/** In world units. The gap keeps one piece's edge out of the next one's last pixel. */
const [ROW_WIDTH, GAP] = [1200, 8];

/** All of a view's art in one image. A browser builds a document for each SVG image, and eighty take over a second. */
export interface Sheet {
  readonly image: HTMLImageElement;
  readonly places: ReadonlyMap<string, Box>;
}

export async function loadSheet(art: Readonly<Record<string, Art>>): Promise<Sheet> {
  const places = new Map<string, Box>();
  let [x, y, right, bottom, content] = [0, 0, 1, 1, ''];
  for (const [name, { width, height, svg }] of Object.entries(art)) {
    if (x > 0 && x + width > ROW_WIDTH) [x, y] = [0, bottom];
    places.set(name, { x, y, width, height });
    content += `<svg x="${x}" y="${y}" width="${width}" height="${height}">${svg}</svg>`;
    x += Math.ceil(width) + GAP;
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + Math.ceil(height) + GAP)];
  }
  const image = new Image();
  // Firefox draws an SVG to a canvas only if it has a size.
  const size = `width="${right}" height="${bottom}" viewBox="0 0 ${right} ${bottom}"`;
  image.src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`);
  await new Promise((loaded, failed) => Object.assign(image, { onload: loaded, onerror: failed }));
  return { image, places };
}
