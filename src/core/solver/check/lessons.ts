import { offerOf, parOf, type Puzzle } from '../../engine/level.ts';
import { countBlocks, type Program } from '../../language/program.ts';
import type { Budget } from '../budget.ts';
import { fewestBlocks } from '../fewest-blocks.ts';
import { finding, nameOf, type Finding } from './finding.ts';

/**
 * What the level `teaches` but can be won without. With no limit, a longer win is expected, and the stars nudge the
 * pupil on. So then only a win with full marks counts.
 */
export function checkLessons(puzzle: Puzzle, best: Program, budget: Budget): Finding[] {
  const { game, level } = puzzle;
  const { blocks, conditions } = offerOf(puzzle);
  const lessons = [...new Set(level.teaches)];
  return lessons.flatMap((lesson, index) => {
    const name = nameOf(game, lesson);
    const forms = formsOf(lesson, game.goal);
    const isLeft = (word: string): boolean => !forms.includes(word);
    if ([...blocks, ...conditions].every(isLeft)) return [finding('lesson-not-offered', 'lessonNotOffered', { name })];
    const without = {
      ...level,
      blocks: blocks.filter(isLeft),
      conditions: conditions.filter(isLeft),
      maxBlocks: level.maxBlocks ?? parOf(level),
      solution: best,
    };
    const search = (): Program | undefined => fewestBlocks({ game, level: without }, budget, { anyWin: true }).program;
    const program = budget.attempt(search, 1 / (lessons.length - index));
    if (!program) return [];
    return [finding('lesson-not-needed', 'lessonNotNeeded', { name, count: countBlocks(program) }, program)];
  });
}

/** The blocks whose use shows that a lesson has been learnt. */
export function formsOf(lesson: string, goal: string): string[] {
  if (lesson === 'if') return ['if', 'ifElse'];
  if (lesson === 'call') return ['define'];
  return lesson === goal ? [goal, 'until'] : [lesson];
}
