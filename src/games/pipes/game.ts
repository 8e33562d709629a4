import type { Game } from '../../core/engine/game.ts';
import { readBoard, type Board } from './board.ts';
import { BUTTONS } from './heroes.ts';
import { describe, explain } from './narration.ts';
import { conclude, outcome, step } from './rules.ts';
import { texts } from './texts.ts';
import { actions, conditions } from './vocabulary.ts';
import { scoreOf, start, type PipesEvent, type World } from './world.ts';

export const game: Game<World, PipesEvent, Board> = {
  id: 'pipes',
  title: texts('title'),
  hero: texts('hero'),
  rulesVersion: 1,
  clock: 'ticks',
  buttons: BUTTONS.flatMap((buttons) => Object.values(buttons)),
  actions,
  conditions,
  goal: 'done',
  defaults: {
    blocks: ['walkLeft', 'walkRight', 'jump', 'jumpLeft', 'jumpRight', 'wait', 'repeat'],
    conditions: ['done', 'enemyAbove', 'enemyAhead', 'gapAhead', 'not', 'and', 'or'],
  },
  readBoard,
  start,
  step,
  outcome,
  conclude,
  score: scoreOf,
  explain,
  describe,
};
