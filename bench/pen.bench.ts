// Judging drawings, plain and nasty, at two sizes; and running and rewinding 100,000 strokes without showing them.
import { readLevel } from '../src/core/engine/level.ts';
import { Random } from '../src/core/engine/random.ts';
import { runPuzzle, tracesOf } from '../src/core/engine/run.ts';
import { game } from '../src/games/pen/game.ts';
import { conclude } from '../src/games/pen/judge/conclude.ts';
import { medianMs, percentile, report, retainedMb } from './measure.ts';
import { spiralOf } from './pen-programs.ts';

type Line = number[];

const random = new Random(14);
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const polar = (radius: number, angle: number): Line => [radius * Math.cos(angle), radius * Math.sin(angle)];
const shuffled = (lines: Line[]): Line[] =>
  lines
    .map((line) => [random.roll(1e9), line] as const)
    .sort(([a], [b]) => a - b)
    .map(([key, [x1, y1, x2, y2]]) => (key % 2 ? [x2, y2, x1, y1] : [x1, y1, x2, y2]));
const nudged = (lines: Line[]): Line[] => lines.map((line) => line.map((at) => at + random.roll(100) / 200 - 0.25));
const halved = (lines: Line[]): Line[] =>
  lines.flatMap(([x1, y1, x2, y2]) => {
    const middle = [x1 + (x2 - x1) * 0.4, y1 + (y2 - y1) * 0.4];
    return [
      [x1, y1, ...middle],
      [...middle, x2, y2],
    ];
  });

const spiral = (count: number): Line[] =>
  times(count, (at) => [at, at + 1].flatMap((step) => polar(4 * Math.sqrt(step), 2 * Math.sqrt(step))));
const star = (count: number): Line[] =>
  times(count, (at) => [500, -500].flatMap((radius) => polar(radius, (at * Math.PI) / count)));
const scribble = (count: number): Line[] => times(count, () => times(4, () => random.roll(40_000) / 100));
const squares = (count: number): Line[] =>
  times(count, (at) => [at, at + 1].flatMap((corner) => polar(100, (corner * Math.PI) / 2)));

/** Each gives a goal and a drawing of so many strokes, and how the drawing must be marked. */
const CASES: Record<string, (count: number) => [Line[], Line[], string]> = {
  'a spiral, in order': (count) => [spiral(count), spiral(count), 'win'],
  'a spiral, shuffled and a little out': (count) => [spiral(count), shuffled(nudged(spiral(count))), 'win'],
  'a spiral with its last stroke astray': (count) => [spiral(count), spiral(count).with(-1, [0, 0, 9999, 0]), 'miss'],
  'a star through one point, shuffled': (count) => [star(count), shuffled(star(count)), 'win'],
  'a star, drawn in pieces': (count) => [star(count), halved(star(count / 2)), 'win'],
  'a square drawn over and over': (count) => [squares(count), shuffled(nudged(squares(count))), 'win'],
  'long random strokes, shuffled'(count) {
    const lines = scribble(count);
    return [lines, shuffled(nudged(lines)), 'win'];
  },
};

const puzzleWith = (board: object) => ({
  game,
  level: readLevel({ version: 1, id: 'bench', game: 'pen', blocks: 'all', boards: [board] }, game),
});
function worldWith(board: object) {
  const { level } = puzzleWith(board);
  return game.start(level.boards[0], level);
}

function msToJudge([goal, drawn, outcome]: [Line[], Line[], string]): number {
  const [world, items] = [worldWith({ lines: goal }), worldWith({ lines: drawn }).sheet.goal!];
  return medianMs(() => {
    // A copy, since a drawing is judged only once.
    const ending = conclude({ ...world, marks: { items: [...items], length: items.length } });
    if (ending.outcome !== outcome) throw new Error(`${ending.reason}, not a ${outcome}`);
  });
}

for (const [name, make] of Object.entries(CASES)) {
  const [small, large] = [msToJudge(make(10_000)), msToJudge(make(100_000))];
  report(`judging 10,000 strokes against 10,000: ${name}`, small, 'ms', { atMost: 100 });
  report(`ten times as many: ${name}`, large / small, 'times as long', { atMost: 15 });
}

const [sheet, program] = [puzzleWith({}), spiralOf(100_000)];
report(
  'run() of 100,000 strokes',
  medianMs(() => runPuzzle(sheet, program)),
  'ms',
);
const [trace, megabytes] = retainedMb(() => tracesOf(sheet, program)[0].extend());
report('100,000 strokes kept for rewinding', megabytes, 'MB');
const seeks = times(500, () => {
  const began = performance.now();
  trace.at(random.roll(trace.lastIndex));
  return performance.now() - began;
});
report('working out any moment of them, slowest 1%', percentile(seeks, 99), 'ms');
