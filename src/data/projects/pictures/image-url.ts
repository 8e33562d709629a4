import { picturingOf } from '../../../games/registry/all-pictures.ts';
import { svgUrl } from '../../../stage/picture.ts';

/** Characters. A page reads an SVG on its own thread, so a longer one is shown as a bitmap, which it does not. */
const LONGEST_SVG = 100_000;

const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/**
 * The URL of an image of a world that a page can show at little cost: its `svg` if that is short, or else a bitmap of
 * `side` pixels. Call it in a worker.
 */
export async function imageUrlOf(game: string, world: unknown, svg: string, side: number): Promise<string> {
  const bitmap = svg.length > LONGEST_SVG && picturingOf(game).bitmap?.(world, side);
  return bitmap ? dataUrlOf(await bitmap.convertToBlob()) : svgUrl(svg);
}
