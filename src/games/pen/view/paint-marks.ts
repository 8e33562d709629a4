import { STAMPS } from '../art/stamps.ts';
import { shown } from '../frame.ts';
import type { Mark } from '../marks.ts';
import { paintAt, paintFigure, paintText, type Canvas } from './canvas.ts';

/** Paints the marks from `first` up to `end` over those before them. No line is narrower than `thinnest`. */
export function paintMarks(canvas: Canvas, marks: readonly Mark[], first: number, end: number, thinnest: number): void {
  canvas.lineCap = canvas.lineJoin = 'round';
  // Setting a colour costs more than a short line does.
  let [colour, width] = ['', 0];
  for (let index = first; index < end; index++) {
    const mark = marks[index]!;
    if (mark.kind === 'stroke') {
      if (mark.colour !== colour) canvas.strokeStyle = colour = mark.colour;
      if (mark.width !== width) canvas.lineWidth = Math.max((width = mark.width), thinnest);
      canvas.beginPath();
      canvas.moveTo(mark.x1, -mark.y1);
      canvas.lineTo(mark.x2, -mark.y2);
      canvas.stroke();
      continue;
    }
    paintShape(canvas, mark);
    if (mark.kind === 'fill') {
      paintMarks(canvas, marks, index - mark.under, index, thinnest);
      [colour, width] = ['', 0];
    }
  }
}

/** `scale` is for a dot, a stamp or writing that is still appearing. */
export function paintShape(canvas: Canvas, mark: Exclude<Mark, { kind: 'stroke' }>, scale = 1): void {
  switch (mark.kind) {
    case 'fill':
      canvas.beginPath();
      for (const { x, y } of mark.corners) canvas.lineTo(x, -y);
      canvas.fillStyle = mark.colour;
      return canvas.fill(mark.rule);
    case 'dot':
      canvas.beginPath();
      canvas.arc(mark.x, -mark.y, (mark.size * scale) / 2, 0, 2 * Math.PI);
      canvas.fillStyle = mark.colour;
      return canvas.fill();
    case 'stamp':
      return paintAt(canvas, shown(mark), 0, (mark.size * scale) / 100, () => paintFigure(canvas, STAMPS[mark.name]));
    case 'writing':
      // Browsers have a least font size, so the letters are scaled.
      return paintAt(canvas, shown(mark), 0, (mark.size * scale) / 40, () =>
        paintText(canvas, mark.text, { x: 0, y: 0 }, 40, mark.colour),
      );
  }
}
