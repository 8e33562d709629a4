import type { Point } from '../../../stage/art.ts';
import { shown } from '../frame.ts';
import { distance, endOf, lengthOf, pointOn, startOf } from '../geometry.ts';
import type { Difference, Unmatched } from '../judge/compare.ts';
import { strokePath, type Canvas } from './canvas.ts';

const [MISSING, EXTRA] = ['#d9480f', '#c2185b'];
/** In CSS pixels. */
const [CROSS, CROSSES_APART, RING] = [5, 30, 24];

/** Parts that follow on from one another, so that the chords of a curve are dashed and crossed as one line. */
function runsOf(parts: readonly Unmatched[]): Unmatched[][] {
  const runs: Unmatched[][] = [];
  for (const part of parts) {
    const last = runs.at(-1)?.at(-1);
    if (last && distance(endOf(last), startOf(part)) < 0.05) runs.at(-1)!.push(part);
    else runs.push([part]);
  }
  return runs;
}

/** Points spread evenly along a run, about `apart` from each other, and at least one. */
function pointsAlong(run: readonly Unmatched[], apart: number): Point[] {
  const total = run.reduce((sum, part) => sum + lengthOf(part), 0);
  if (!total) return [startOf(run[0]!)];
  const step = total / Math.max(1, Math.round(total / apart));
  const points: Point[] = [];
  let next = step / 2;
  for (const part of run) {
    const length = lengthOf(part);
    for (; next < length; next += step) points.push(pointOn(part, next / length));
    next -= length;
  }
  return points;
}

/** Dashes what is missing and puts crosses on what is extra, so that the two differ by more than colour. */
export function paintDifference(canvas: Canvas, { missing, extra }: Difference, pixel: number): void {
  canvas.beginPath();
  for (const run of runsOf(missing)) {
    const { kind, x1, y1 } = run[0]!;
    const isPoint = kind !== 'stroke' && kind !== 'fill';
    canvas.moveTo(isPoint ? x1 + RING * pixel : x1, -y1);
    if (isPoint) canvas.arc(x1, -y1, RING * pixel, 0, 2 * Math.PI);
    else for (const { x2, y2 } of run) canvas.lineTo(x2, -y2);
  }
  const dashes = [7 * pixel, 9 * pixel];
  strokePath(canvas, '#ffffff', 7 * pixel, dashes);
  strokePath(canvas, MISSING, 4 * pixel, dashes);

  const arm = CROSS * pixel;
  const taken = new Set<string>();
  canvas.beginPath();
  for (const point of runsOf(extra).flatMap((run) => pointsAlong(run, CROSSES_APART * pixel))) {
    const { x, y } = shown(point);
    // Crosses on top of one another would be a blot.
    const place = `${Math.round(x / (4 * arm))} ${Math.round(y / (4 * arm))}`;
    if (taken.has(place)) continue;
    taken.add(place);
    canvas.moveTo(x - arm, y - arm);
    canvas.lineTo(x + arm, y + arm);
    canvas.moveTo(x + arm, y - arm);
    canvas.lineTo(x - arm, y + arm);
  }
  strokePath(canvas, '#ffffff', 6.5 * pixel);
  strokePath(canvas, EXTRA, 3 * pixel);
}
