import { LEVEL_VERSION } from '../../engine/level.ts';
import type { Generator } from '../../practice/generator.ts';
import { IDEAS } from './practice/ideas.ts';

export const practice: Generator = {
  ideas: Object.keys(IDEAS),
  draft(idea, difficulty, dice, lang) {
    const { task, boards, blocks, ...fields } = IDEAS[idea]!(difficulty, dice);
    if (boards.includes(null) || new Set(boards.map(String)).size < boards.length) return null;
    const offer = ['forward', 'left', 'right', ...blocks];
    return { version: LEVEL_VERSION, id: idea, game: 'turtle', task: task(lang), boards, blocks: offer, ...fields };
  },
};
