import { svgOf, type Box } from '../../../stage/art.ts';
import { ART, type Sprite } from './sprite.ts';

/** The part of `sprites` that is inside `box`, as a whole `<svg>` that holds each piece of art once. */
export function stillOf(box: Box, sprites: readonly Sprite[]): string {
  const pieces = [...new Set(sprites.map(({ art }) => art))].map((name) => {
    const { width, height, svg } = ART[name]!;
    return `<g id="${name}" transform="translate(${-width / 2} ${-height / 2})">${svg}</g>`;
  });
  const uses = sprites.map(
    ({ art, x, y, flipX, flipY }) =>
      `<use href="#${art}" transform="matrix(${flipX ? -1 : 1} 0 0 ${flipY ? -1 : 1} ${x} ${y})"/>`,
  );
  const { x, y, width, height } = box;
  // The inner <svg> clips what wraps round the sides.
  const frame = `x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  return svgOf(box, `<defs>${pieces.join('')}</defs><svg ${frame} shape-rendering="crispEdges">${uses.join('')}</svg>`);
}
