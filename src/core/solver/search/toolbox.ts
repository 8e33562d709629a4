import { offerOf, type Puzzle } from '../../engine/level.ts';
import { solverOf, type ActionPath } from '../contract.ts';
import { actionsOnOffer } from '../fewest-actions.ts';

/** A level's offer, in the terms that the search thinks in. */
export interface Toolbox {
  readonly actions: readonly string[];
  readonly needlessRuns: readonly ActionPath[];
  readonly repeat: boolean;
  readonly until: boolean;
  readonly while: boolean;
  readonly if: boolean;
  readonly ifElse: boolean;
  readonly define: boolean;
  /** The game's own conditions that are on offer. */
  readonly conditions: readonly string[];
  readonly not: boolean;
  readonly and: boolean;
  readonly or: boolean;
  /** Whether the search tries all that is on offer. It does not try variables, comparisons or arguments. */
  readonly covered: boolean;
}

/** `math` on plain numbers gives a plain number, and in a game of turns `waitUntil` does nothing or never ends. */
const COVERED = ['repeat', 'until', 'while', 'if', 'ifElse', 'define', 'call', 'math', 'waitUntil'];

export function toolboxOf(puzzle: Puzzle): Toolbox {
  const { game } = puzzle;
  const { blocks, conditions } = offerOf(puzzle);
  const actions = actionsOnOffer(puzzle);
  const tests = ['while', 'if', 'ifElse'].some((block) => blocks.includes(block));
  const offers = (condition: string): boolean => tests && conditions.includes(condition);
  const own = Object.keys(game.conditions).filter(offers);
  const canTest = own.length > 0 || offers('and') || offers('or');
  const isCovered = (block: string): boolean =>
    actions.includes(block) ? !game.actions[block]!.parameters : COVERED.includes(block);
  return {
    actions,
    needlessRuns: solverOf(game)?.needlessRuns?.(actions) ?? [],
    repeat: blocks.includes('repeat'),
    until: blocks.includes('until'),
    while: canTest && blocks.includes('while'),
    if: canTest && blocks.includes('if'),
    ifElse: canTest && blocks.includes('ifElse'),
    define: blocks.includes('define'),
    conditions: own,
    not: offers('not'),
    and: offers('and'),
    or: offers('or'),
    covered: game.clock === 'turns' && blocks.every(isCovered) && !offers('compare'),
  };
}

/** Whether no block can run twice, so that a program needs a block for each action. */
export const isStraight = (toolbox: Toolbox): boolean =>
  toolbox.covered && !toolbox.repeat && !toolbox.until && !toolbox.while && !toolbox.define;

/** Whether every program does the same actions on every board. */
export const isBlind = (toolbox: Toolbox): boolean => toolbox.covered && !toolbox.until && !toolbox.conditions.length;
