import type { Puzzle } from '../../core/engine/level.ts';
import { game } from '../../games/turtle/game.ts';
import { generateMaze } from '../../games/turtle/maze/generate.ts';
import type { MazePlan } from '../../games/turtle/maze/plan.ts';
import { inEveryLanguage } from '../../ui/text/in-every-language.ts';
import { texts } from './texts.ts';

/** The course and the level that practice is kept under. Every maze shares them, so the program stays from one to the next. */
export const PRACTICE = 'maze-practice';

export const practiceOn = (plan: MazePlan): Puzzle => ({
  game,
  level: {
    ...generateMaze(plan),
    id: PRACTICE,
    task: inEveryLanguage(texts('programTask')),
    blocks: ['forward', 'left', 'right', 'until', 'while', 'if', 'ifElse', 'repeat', 'define'],
    conditions: ['pathAhead', 'pathLeft', 'pathRight', 'wallAhead', 'not', 'and', 'or'],
  },
});
