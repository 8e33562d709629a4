import type { Game } from '../../core/engine/game.ts';
import { readBoard, type Board } from './board.ts';
import { describe, explain } from './narration.ts';
import { conclude, DIGITS, outcome, step, type DialEvent } from './rules.ts';
import { texts } from './texts.ts';
import { actions, conditions, sensors } from './vocabulary.ts';
import { start, type World } from './world.ts';

export const game: Game<World, DialEvent, Board> = {
  id: 'dial',
  title: texts('title'),
  hero: texts('hero'),
  rulesVersion: 1,
  clock: 'turns',
  buttons: DIGITS,
  actions,
  conditions,
  sensors,
  goal: 'ringing',
  defaults: { blocks: ['dial', 'dialNumber', 'repeat'], conditions: ['ringing', 'compare', 'not', 'and', 'or'] },
  readBoard,
  start,
  step,
  outcome,
  conclude,
  score: ({ party }) => party?.score ?? 0,
  explain,
  describe,
};
