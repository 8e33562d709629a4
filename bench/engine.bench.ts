// The machine against js-interpreter, which Blockly Games runs its mazes with, and the cost of going backwards.
import Interpreter from 'js-interpreter';
import { Random } from '../src/core/engine/random.ts';
import { tracesOf } from '../src/core/engine/run.ts';
import { generateMaze, run } from '../src/engine.ts';
import { puzzleOf } from '../src/games/registry/all.ts';
import { medianMs, percentile, report, retainedMb } from './measure.ts';

const FRAME_MS = 1000 / 60;
const WALL_FOLLOWER = [
  {
    until: 'onGem',
    do: [
      { if: 'pathLeft', do: ['left'] },
      { if: 'pathAhead', do: ['forward'], else: ['right'] },
    ],
  },
];
const AS_JAVASCRIPT = `while (!onGem('0')) {
  if (pathLeft('1')) { left('2'); }
  if (pathAhead('3')) { forward('4'); } else { right('5'); }
}`;

/** The same walk in js-interpreter. As in Blockly Games, each call names its block and is logged to be animated. */
function interpret(rows: string[]): number {
  const STEPS = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  let y = rows.findIndex((row) => /[\^>v<]/.test(row));
  let x = rows[y].search(/[\^>v<]/);
  let facing = '^>v<'.indexOf(rows[y][x]);
  let actions = 0;
  const log: string[][] = [];
  const isOpen = (way: number) => rows[y + STEPS[way % 4][1]][x + STEPS[way % 4][0]] !== '#';
  const natives = {
    onGem: () => rows[y][x] === '*',
    pathLeft: () => isOpen(facing + 3),
    pathAhead: () => isOpen(facing),
    left: () => void (actions++, (facing = (facing + 3) % 4)),
    right: () => void (actions++, (facing = (facing + 1) % 4)),
    forward: () => void (actions++, (x += STEPS[facing][0]), (y += STEPS[facing][1])),
  };
  new Interpreter(AS_JAVASCRIPT, (interpreter, scope) => {
    for (const [name, native] of Object.entries(natives)) {
      const logged = (block: string) => (log.push([name, block]), native());
      interpreter.setProperty(scope, name, interpreter.createNativeFunction(logged));
    }
  }).run();
  return actions;
}

const maze = generateMaze({ width: 201, height: 201, seed: 1 });
const { actions } = run(maze, WALL_FOLLOWER).boards[0];
if (interpret(maze.boards[0] as string[]) !== actions) throw new Error('The two did not walk the same way.');
// The two take turns, so that a busy moment of the machine falls on both alike.
const rounds = Array.from({ length: 15 }, () => ({
  ours: medianMs(() => run(maze, WALL_FOLLOWER), 15),
  theirs: medianMs(() => interpret(maze.boards[0] as string[]), 1),
}));
const [ours, theirs] = (['ours', 'theirs'] as const).map((who) =>
  percentile(
    rounds.map((round) => round[who]),
    50,
  ),
);
report('wall follower, 201 by 201', (actions / ours) * 1000, 'actions a second');
report('the same in js-interpreter', (actions / theirs) * 1000, 'actions a second');
report('ours against theirs', theirs / ours, 'times', { atLeast: 25 });

const lawn = puzzleOf({ version: 1, id: 'lawn', game: 'turtle', boards: [['>..', '...', '..*']] });
const million = [{ repeat: 500_000, do: ['forward', 'right'] }];
const [trace, megabytes] = retainedMb(() => tracesOf(lawn, million)[0].extend());
const random = new Random(1);
const stepsBack = Array.from({ length: 500 }, () => {
  const index = 1 + random.roll(trace.lastIndex);
  return medianMs(() => [trace.at(0), trace.at(index), trace.at(index - 1)], 3);
});
report(`trace of ${trace.last.actions.toLocaleString('en')} actions`, megabytes, 'MB', { atMost: 50 });
report('slowest of 500 leaps in it, each with a step back', percentile(stepsBack, 100) / FRAME_MS, 'frames', {
  atMost: 1,
});
