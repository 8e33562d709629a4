import type { Viewport } from '../../../stage/camera.ts';
import { gridIn, MOST_OUTLINED, printOn } from '../art/paper.ts';
import { rounded } from '../narration.ts';
import { EDGE, type World } from '../world.ts';
import { paintAt, paintText, strokePath, type Canvas } from './canvas.ts';
import { traceStroke } from './paint-marks.ts';

/** In CSS pixels: the least distance between the grid's lines, between dots, and between numbers. */
const [LINES_APART, DOTS_APART, NUMBERS_APART] = [14, 18, 38];

/** Dotted paper, and on a free sheet, its edge. */
export function paintDots(canvas: Canvas, { sheet, background }: World, viewport: Viewport): void {
  const { pixel } = viewport;
  const fine = sheet.grid / 5;
  const { xs, ys } = gridIn(viewport, fine < DOTS_APART * pixel ? sheet : { ...sheet, grid: fine }, DOTS_APART * pixel);
  canvas.globalAlpha = 0.24;
  canvas.fillStyle = printOn(background);
  for (const x of xs) for (const y of ys) canvas.fillRect(x - pixel, y - pixel, 2 * pixel, 2 * pixel);
  canvas.beginPath();
  if (!sheet.goal) canvas.rect(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE);
  canvas.globalAlpha = 0.12;
  strokePath(canvas, printOn(background), pixel);
  canvas.globalAlpha = 1;
}

/** Squared paper. With `hasNumbers`, x is written along the bottom and y up the left side. */
export function paintGrid(canvas: Canvas, { sheet, background }: World, viewport: Viewport, hasNumbers: boolean): void {
  const { x: left, y: top, width, height, pixel } = viewport;
  const colour = printOn(background);
  function rule({ xs, ys }: ReturnType<typeof gridIn>, opacity: number): void {
    canvas.globalAlpha = opacity;
    canvas.fillStyle = colour;
    for (const x of xs) canvas.fillRect(x - pixel / 2, top, pixel, height);
    for (const y of ys) canvas.fillRect(left, y - pixel / 2, width, pixel);
  }
  rule(gridIn(viewport, sheet, LINES_APART * pixel), 0.16);
  if (hasNumbers) {
    rule({ xs: [0], ys: [0] }, 0.3);
    canvas.globalAlpha = 0.85;
    const { xs, ys } = gridIn(viewport, sheet, NUMBERS_APART * pixel);
    const write = (number: number, x: number, y: number): void =>
      paintAt(canvas, { x, y }, 0, pixel, () => paintText(canvas, `${rounded(number)}`, { x: 0, y: 0 }, 12, colour));
    for (const x of xs) if (x > left + 44 * pixel) write(x, x, top + height - 11 * pixel);
    for (const y of ys) if (y < top + height - 24 * pixel) write(-y, left + 20 * pixel, y);
  }
  canvas.globalAlpha = 1;
}

export function paintGoalOutline(canvas: Canvas, { sheet, background }: World, { pixel, zoom }: Viewport): void {
  if (!sheet.goal || sheet.goal.length > MOST_OUTLINED) return;
  canvas.beginPath();
  for (const mark of sheet.goal) if (mark.kind === 'stroke') traceStroke(canvas, mark);
  canvas.globalAlpha = 0.55;
  // A line of one device pixel is by far the quickest to paint.
  strokePath(canvas, printOn(background), sheet.goal.length > 200 ? 0.99 / zoom : pixel);
  canvas.globalAlpha = 1;
}
