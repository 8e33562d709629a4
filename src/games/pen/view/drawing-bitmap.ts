import { drawingIn } from '../svg.ts';
import type { World } from '../world.ts';
import type { Canvas } from './canvas.ts';
import { paintMarks, strokePainter } from './paint-marks.ts';

/** What was drawn, framed as its SVG is, with `side` pixels along the longer side. It needs no page. */
export function drawingBitmap(world: World, side: number): OffscreenCanvas {
  const { marks, frame } = drawingIn(world);
  const scale = side / Math.max(frame.width, frame.height);
  const [width, height] = [frame.width, frame.height].map((length) => Math.max(1, Math.round(length * scale)));
  const bitmap = new OffscreenCanvas(width!, height!);
  // Kept off the graphics card, whose queue the page would wait in.
  const canvas = bitmap.getContext('2d', { willReadFrequently: true }) as unknown as Canvas;
  canvas.fillStyle = world.background;
  canvas.fillRect(0, 0, bitmap.width, bitmap.height);
  canvas.setTransform(scale, 0, 0, scale, -frame.x * scale, -frame.y * scale);
  paintMarks(canvas, marks, 0, marks.length, strokePainter(canvas, 1 / scale));
  return bitmap;
}
