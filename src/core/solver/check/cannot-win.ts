import { offerOf, type Puzzle } from '../../engine/level.ts';
import { startingWorlds } from '../../engine/run.ts';
import { countBlocks } from '../../language/program.ts';
import { joined, type Phrase } from '../../text/catalogue.ts';
import type { Budget } from '../budget.ts';
import type { Solution } from '../contract.ts';
import { routeFrom, withoutLimit } from '../fewest-actions.ts';
import { fewestBlocks } from '../fewest-blocks.ts';
import { texts } from '../texts.ts';
import { finding, nameOf, type Finding } from './finding.ts';

/** For each board, whether it has a route once `extra` actions are on offer too. */
export function routesWith(puzzle: Puzzle, extra: readonly string[], budget: Budget): Solution['status'][] {
  const richer = { ...puzzle, level: { ...puzzle.level, blocks: [...offerOf(puzzle).blocks, ...extra] } };
  return startingWorlds(puzzle).map((world) => budget.attempt(() => routeFrom(richer, world, budget), 0.3)!.status);
}

export const isWinner = (status: Solution['status']): boolean => status === 'optimal' || status === 'found';

/** Why a level that is proved to have no winner has none, and what would mend it. */
export function whyUnwinnable(puzzle: Puzzle, budget: Budget): Finding {
  const routes = routesWith(puzzle, [], budget);
  if (routes.includes('unsolvable')) return whyNoRoute(puzzle, budget);
  const limit = puzzle.level.maxBlocks;
  const { status, program }: Solution =
    limit === undefined ? { status: 'unsolvable' } : fewestBlocks(withoutLimit(puzzle), budget);
  if (limit === undefined || status === 'unsolvable') {
    return routes.every(isWinner) ? finding('needs-test', 'needsTest') : finding('no-way', 'noWayWithThese');
  }
  if (!program) return finding('limit-too-low', 'notWithinLimit', { count: limit });
  const fewest = countBlocks(program);
  return status === 'optimal' || fewest === limit + 1
    ? finding('limit-too-low', 'limitTooLow', { count: fewest - limit, limit, fewest }, program)
    : finding('limit-too-low', 'limitTooLowAtMost', { limit, fewest }, program);
}

function whyNoRoute(puzzle: Puzzle, budget: Budget): Finding {
  const { game, level } = puzzle;
  const missing = Object.keys(game.actions).filter((action) => !offerOf(puzzle).blocks.includes(action));
  const areEnough = (extra: readonly string[]): boolean => routesWith(puzzle, extra, budget).every(isWinner);
  const withAll = routesWith(puzzle, missing, budget);
  const board = withAll.indexOf('unsolvable') + 1;
  if (board) return finding('no-way', level.boards.length > 1 ? 'noWayOnBoard' : 'noWay', { board });
  if (!withAll.every(isWinner)) return finding('no-way', 'noWayWithThese');

  const listed = (actions: readonly string[], word: 'or' | 'and'): Phrase => {
    const names = actions.map((action) => nameOf(game, action));
    return (lang) => joined(names, texts(word)(lang))(lang);
  };
  const choices = missing.filter((action) => areEnough([action]));
  if (choices.length) return finding('needs-block', 'needsBlock', { blocks: listed(choices, 'or') });
  const needed = missing.reduce((kept, action) => {
    const others = kept.filter((other) => other !== action);
    return areEnough(others) ? others : kept;
  }, missing);
  return finding('needs-block', 'needsBlocks', { blocks: listed(needed, 'and') });
}
