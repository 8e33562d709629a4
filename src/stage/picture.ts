/** A game's `picture.ts` exports one as `picture`: a world as a whole `<svg>`, with a `viewBox` and no size. */
export type Picture<World = unknown> = (world: World, use?: PictureUse) => string;

/** On a worksheet, a picture must show what a pupil at the screen would find out with its tools. */
export type PictureUse = 'worksheet';

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
