import type { Game } from '../../core/engine/game.ts';
import { offerOf, type Level } from '../../core/engine/level.ts';
import { wins } from '../../core/engine/run.ts';
import { countBlocks, type Program } from '../../core/language/program.ts';
import { Budget } from '../../core/solver/budget.ts';
import { formsOf } from '../../core/solver/check/lessons.ts';
import { fewestBlocks } from '../../core/solver/fewest-blocks.ts';
import { draftsFor, type PracticeRequest } from './candidates.ts';

/** For each search. It is a count, so a seed gives the same level on every device. */
const STEPS = 1_000_000;
/** A draft with a short cut that saves more blocks than this is not the puzzle that was meant. */
const MOST_SAVED = 2;

/** The first of an order's drafts that the solver proves. */
export function practiceLevel(game: Game, order: PracticeRequest, lang: string): Level | null {
  for (const draft of draftsFor(game.id, order, lang)) {
    const level = proved(game, draft);
    if (level) return level;
  }
  return null;
}

/** A level is proved if it can be won, and cannot be won within its limit once anything that it teaches is taken away. */
function proved(game: Game, draft: Level): Level | null {
  const meant = draft.solution as Program;
  if (!wins({ game, level: draft }, meant)) return null;
  const search = (level: Level, anyWin = false): ReturnType<typeof fewestBlocks> =>
    fewestBlocks({ game, level }, new Budget({ steps: STEPS }), { anyWin });
  const solution = search(draft).program!;
  const par = countBlocks(solution);
  if (par < countBlocks(meant) - MOST_SAVED) return null;

  const { blocks } = offerOf({ game, level: draft });
  const lessons = draft.teaches ?? [];
  const isNeeded = (lesson: string, maxBlocks?: number): boolean => {
    const others = blocks.filter((block) => !formsOf(lesson, game.goal).includes(block));
    return search({ ...draft, solution: undefined, blocks: others, maxBlocks }, true).status === 'unsolvable';
  };
  // The loosest limit that keeps the idea necessary. Actions alone need none.
  const limits = lessons.every((lesson) => lesson in game.actions) ? [undefined] : [par + 2, par + 1, par];
  for (const maxBlocks of limits) {
    if (lessons.every((lesson) => isNeeded(lesson, maxBlocks))) return { ...draft, solution, par, maxBlocks };
  }
  return null;
}
