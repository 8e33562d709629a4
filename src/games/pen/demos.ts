import type { Program, StoredStatement } from '../../core/language/program.ts';
import type { Demos } from '../contracts/block-demos.ts';

const act = (action: string, ...args: (number | string)[]): StoredStatement => ({
  action,
  with: args.map((arg) => (typeof arg === 'string' ? { text: arg } : arg)),
});
const forward = (length: number): StoredStatement => act('forward', length);
const paint = (action: string, colour: string): StoredStatement => ({ action, with: [{ colour }] });

/** A program, on a board whose picture is what it draws. */
const drawing = (...program: Program): Demos[string] => ({ board: { picture: program }, program });
const stepping = (...program: Program): Demos[string] => ({ board: { picture: program, grid: 50 }, program });

export const demos: Demos = {
  left: drawing(forward(80), act('left', 60), forward(80)),
  jump: drawing(forward(40), act('jump', 50), forward(40)),
  penUp: drawing(forward(40), 'penUp', forward(50), 'penDown', forward(40)),
  circle: drawing(act('circle', 60), act('circle', 30)),
  arc: drawing(act('arc', 40, 180), act('arc', -40, 180)),
  goTo: drawing(act('goTo', 50, 100), act('goTo', 100, 0)),
  jumpTo: drawing(forward(100), act('jumpTo', 0, 60), forward(100)),
  setHeading: drawing(act('setHeading', 90), forward(80), act('setHeading', 0), forward(80)),
  home: drawing(forward(100), 'home', act('left', 45), forward(100)),
  northEast: stepping('northEast', 'southEast'),
  colour: drawing(paint('colour', 'red'), forward(60), paint('colour', 'green'), forward(60)),
  nextColour: drawing(act('width', 16), { repeat: 6, do: ['nextColour', forward(25)] }),
  width: drawing(forward(60), act('width', 20), forward(60)),
  fill: drawing(act('circle', 60), paint('fill', 'yellow')),
  stamp: drawing(act('stamp', 'star'), forward(100), act('stamp', 'fish')),
  dot: drawing(act('dot', 20), forward(100), act('dot', 50)),
  write: drawing(act('write', 'ABC'), act('jump', 100)),
  size: drawing(act('stamp', 'heart'), act('jump', 80), act('size', 90), act('stamp', 'heart')),
  // Not a polygon: its turn is what a lesson asks pupils to find.
  repeat: drawing({ repeat: 3, do: [act('stamp', 'heart'), act('jump', 50)] }),
};
