import { expect, it } from 'vitest';
import { drawingSvg } from '../../../../src/games/pen/svg.ts';
import { arc, background, colour, fill, forward, left, polygon, stamp, worldAfter, write } from './draw.ts';

const svgOf = (program, board = {}) => drawingSvg(worldAfter(program, board));

it('joins strokes of one pen into a path, with y downwards', () =>
  expect(svgOf([colour('#f00'), forward(100), left(90), forward(50)])).toContain(
    '<path d="M0 0L100 0L100 -50" stroke="#ff0000" stroke-width="4"/>',
  ));

it.each([
  [50, 90],
  [-50, 90],
  [50, -90],
  [-50, -90],
])('shows the chords of an arc of %d through %d degrees as round', (radius, angle) => {
  const [x1, y1, cx, cy, x2, y2] = /d="M(.*?)Q(.*?)Q/
    .exec(svgOf([arc(radius, angle)]))
    .slice(1)
    .join(' ')
    .split(' ')
    .map(Number);
  const middle = [(x1 + 2 * cx + x2) / 4, (y1 + 2 * cy + y2) / 4];
  expect(Math.hypot(middle[0], middle[1] + radius)).toBeCloseTo(50, 1);
});

it('lays a fill under its outline, and the paper under all', () =>
  expect(svgOf([polygon(3), fill('#0f0'), background('#00f')])).toMatch(/fill="#0000ff".*fill="#00ff00".*stroke="#/));

it('keeps writing and the title as text, whatever they hold', () => {
  const svg = drawingSvg(worldAfter([write('</text><script>&"\u0000\ud800')]), { title: '<b>' });
  expect(svg).toContain('>&#60;/text&#62;&#60;script&#62;&#38;&#34;  </text>');
  expect(svg).toContain('<title>&#60;b&#62;</title>');
});

it('holds each stamp once, and the scenery, but not the goal', () => {
  const svg = svgOf([stamp('fish'), stamp('fish')], { scenery: [stamp('sun')], lines: [[0, 0, 77, 0]] });
  expect([...svg.matchAll(/id="pen-(\w+)"/g)].map(([, name]) => name)).toEqual(['sun', 'fish']);
  expect(svg).not.toContain('L77');
});

it('is framed round the drawing', () => {
  const [x, , width] = /viewBox="(.*?)"/
    .exec(svgOf(['penUp', forward(5000), 'penDown', polygon(4, 200)]))[1]
    .split(' ');
  expect([+x, +x + +width]).toEqual([expect.closeTo(5000, -2), expect.closeTo(5200, -2)]);
});
