/** A game's `picture.ts` exports one as `picture`: a world as a whole `<svg>`, with a `viewBox` and no size. */
export type Picture<World = unknown> = (world: World) => string;

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
