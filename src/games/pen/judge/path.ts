// Angles here come from Math.atan2, which may differ between browsers. They are for words and rulers, never for a mark.
import { between, distance, endOf, lengthOf, startOf, turnBetween, type Segment } from '../geometry.ts';
import type { Stroke } from '../marks.ts';

/** A straight run of a drawing, however many strokes it was made in. */
export interface Side extends Segment {
  readonly length: number;
  readonly heading: number;
  /** From the side before, positive to the left. Null if this one does not begin where that one ended. */
  readonly turn: number | null;
  readonly isChord: boolean;
}

/** Numbers in a level's file are rounded, so ends that meet may be this far apart, and a straight line bend this much. */
const [JOINED, STRAIGHT] = [0.05, 0.02];

export const headingOf = ({ x1, y1, x2, y2 }: Segment): number => (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;

export const reversed = (strokes: readonly Stroke[]): Stroke[] =>
  strokes.map((stroke) => ({ ...stroke, ...between(endOf(stroke), startOf(stroke)) })).reverse();

export function sidesOf(strokes: readonly Stroke[]): Side[] {
  const sides: Side[] = [];
  for (const stroke of strokes) {
    const { x1, y1, x2, y2, isChord } = stroke;
    const [last, heading, length] = [sides.at(-1), headingOf(stroke), lengthOf(stroke)];
    const turn = last && distance(endOf(last), startOf(stroke)) < JOINED ? turnBetween(last.heading, heading) : null;
    if (last && turn !== null && Math.abs(turn) < STRAIGHT) {
      sides[sides.length - 1] = { ...last, x2, y2, length: last.length + length };
    } else {
      sides.push({ x1, y1, x2, y2, length, heading, turn, isChord });
    }
  }
  return sides;
}
