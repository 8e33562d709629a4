/** A game's `picture.ts` exports one as `picture`: a world as a whole `<svg>`, with a `viewBox` and no size. */
export type Picture<World = unknown> = (world: World) => string;

/** A still picture of a world as an image URL, for thumbnails, print, and the moment before Phaser has loaded. */
export async function pictureOf(gameId: string, world: unknown): Promise<string> {
  const { picture } = (await import(`../games/${gameId}/picture.ts`)) as { picture: Picture };
  return svgUrl(picture(world));
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
