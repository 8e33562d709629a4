import type { Art } from './art.ts';

/** Art that is drawn round (0, 0). */
export const centred = (width: number, height: number, svg: string): Art => ({
  width,
  height,
  svg: `<g transform="translate(${width / 2} ${height / 2})" stroke-linecap="round" stroke-linejoin="round">${svg}</g>`,
});
