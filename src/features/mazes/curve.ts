import type { Cell } from '../../core/engine/grid.ts';

/** A place on a curve, in squares, with the middle of a square at whole numbers. */
export interface CurvePoint extends Cell {
  /** Which way the curve runs: clockwise from north, in degrees. */
  readonly angle: number;
}

/**
 * The quadratic B-spline of a route of two squares or more. `along` counts squares from the first to the last.
 *
 * Its piece in each square runs from the middle of the side where it enters to the middle of the side where it leaves,
 * drawn towards the centre. So it stays in the triangle of those three points, no part of which is nearer than half a
 * square to the two other sides. It passes the inner corner of a bend at half a square or more too. Whatever is
 * narrower than a square therefore never touches a wall. (A spline through the centres swings wide, and does.)
 */
export function curveAt(route: readonly Cell[], along: number): CurvePoint {
  const index = Math.round(along);
  const here = route[index]!;
  const mirrored = (cell: Cell): Cell => ({ x: 2 * here.x - cell.x, y: 2 * here.y - cell.y });
  const before = route[index - 1] ?? mirrored(route[index + 1]!);
  const after = route[index + 1] ?? mirrored(before);
  const time = along - index + 0.5;
  const [into, out] = [1 - time, time];
  const place = (axis: 'x' | 'y'): number =>
    here[axis] + ((before[axis] - here[axis]) * into ** 2 + (after[axis] - here[axis]) * out ** 2) / 2;
  const pace = (axis: 'x' | 'y'): number => (here[axis] - before[axis]) * into + (after[axis] - here[axis]) * out;
  return { x: place('x'), y: place('y'), angle: (Math.atan2(pace('x'), -pace('y')) * 180) / Math.PI };
}
