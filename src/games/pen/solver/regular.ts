import { between, distance, endOf, lengthOf, startOf, turnBetween, type Segment } from '../geometry.ts';
import { headingOf } from '../judge/path.ts';
import { ahead } from '../moves.ts';
import { SAME_PLACE } from './plotter.ts';

const mean = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/**
 * The regular polygon or star that some lines go round, if they do. A level's numbers are rounded, so no two of its
 * sides or turns are quite alike, and a route that followed them would not fold into a loop.
 */
export function regularised<Line extends Segment>(lines: readonly Line[]): Line[] | null {
  const [first] = lines;
  if (!first || lines.length < 3 || distance(startOf(first), endOf(lines.at(-1)!)) > SAME_PLACE) return null;
  const headings = lines.map(headingOf);
  const laps = Math.round((mean(headings.map((to, at) => turnBetween(headings.at(at - 1)!, to))) * lines.length) / 360);
  const [turn, length] = [(360 * laps) / lines.length, mean(lines.map(lengthOf))];
  const offset = mean(headings.map((heading, at) => turnBetween(headings[0]! + at * turn, heading)));
  let from = startOf(first);
  const regular = lines.map((line, at) => {
    const to = ahead({ ...from, heading: headings[0]! + offset + at * turn }, length);
    const side = { ...line, ...between(from, to) };
    from = to;
    return side;
  });
  return regular.every((side, at) => distance(endOf(side), endOf(lines[at]!)) < SAME_PLACE) ? regular : null;
}
