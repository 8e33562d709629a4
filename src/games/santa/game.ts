import type { Game } from '../../core/engine/game.ts';
import { readBoard, type Board } from './board.ts';
import { describe, explain } from './narration.ts';
import { BUTTONS, conclude, outcome, step, type SantaEvent } from './rules.ts';
import { texts } from './texts.ts';
import { actions, conditions } from './vocabulary.ts';
import { start, type World } from './world.ts';

export const game: Game<World, SantaEvent, Board> = {
  id: 'santa',
  title: texts('title'),
  hero: texts('hero'),
  rulesVersion: 1,
  clock: 'ticks',
  buttons: BUTTONS,
  actions,
  conditions,
  goal: 'allDone',
  defaults: {
    blocks: ['north', 'east', 'south', 'west', 'take', 'give', 'repeat'],
    // prettier-ignore
    conditions: ['allDone', 'nextRed', 'nextYellow', 'nextBlue', 'onRed', 'onYellow', 'onBlue', 'presentHere', 'personHere', 'wantsNext', 'not', 'and', 'or'],
  },
  readBoard,
  start,
  step,
  outcome,
  conclude,
  score: ({ score }) => score,
  explain,
  describe,
};
