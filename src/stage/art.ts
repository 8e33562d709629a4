export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** One piece of a game's art, for its view and its picture alike. */
export interface Art {
  /** In world units. */
  readonly width: number;
  readonly height: number;
  /** What goes inside an `<svg>` whose `viewBox` is `0 0 width height`. */
  readonly svg: string;
}

export const FONT = "'Turtle Nunito', ui-rounded, system-ui, sans-serif";

/** A whole `<svg>` that shows `box`, and has no size of its own. */
export const svgOf = ({ x, y, width, height }: Box, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}">${content}</svg>`;

/** A piece with its centre at a point, as the stage places an image. `angle` is clockwise, in degrees. */
export const placed = ({ width, height, svg }: Art, { x, y }: Point, angle = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${angle}) translate(${-width / 2} ${-height / 2})">${svg}</g>`;
