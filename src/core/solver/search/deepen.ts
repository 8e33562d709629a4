import type { Program } from '../../language/program.ts';
import { writeProgram } from '../../language/write-program.ts';
import type { Budget } from '../budget.ts';
import type { Model } from '../model.ts';
import { BlockSearch } from './search.ts';
import type { Toolbox } from './toolbox.ts';

/** What is known of a level's fewest blocks. */
export interface SizeBounds {
  /** No winner is smaller. */
  readonly atLeast: number;
  /** Only a winner smaller than this is wanted. */
  readonly below: number;
  raise(atLeast: number): void;
  /** Takes a winner on the model, if it also wins under the real rules. That run may be long, so it is paid for. */
  offerInTime(program: Program): void;
}

interface PartialSearch {
  readonly search: BlockSearch;
  /** Whether it tries every program that the toolbox allows. */
  readonly isWhole: boolean;
  size: number;
  spent: number;
  lastCost: number;
  /** What the next size is expected to cost. */
  nextCost: number;
}

const LARGEST_SIZE = 100;
const STATEMENT_SIZES = [3, 5, Infinity];

/**
 * The parts of a toolbox that are worth a search of their own, plainest first and the whole of it last.
 * A search with fewer kinds of block, or with only small statements, reaches far longer programs for the same work.
 */
function partsOf(whole: Toolbox): [Toolbox, number][] {
  const simple = { ...whole, and: false, or: false };
  const untested = { ...simple, while: false, if: false, ifElse: false, conditions: [], not: false };
  const tests = whole.conditions.length > 0;
  const loops = whole.repeat || whole.until;
  const sized = (toolbox: Toolbox): [Toolbox, number][] =>
    STATEMENT_SIZES.map((largest) => [{ ...toolbox, define: false }, largest]);
  const parts: ([Toolbox, number] | false)[] = [
    ...(loops ? sized(untested) : []),
    ...(tests ? sized(simple) : []),
    whole.define && [{ ...untested, repeat: false, until: false }, Infinity],
    whole.define && loops && [untested, Infinity],
    whole.define && tests && [simple, Infinity],
    (whole.and || whole.or) && [whole, Infinity],
  ];
  return parts.filter((part) => part !== false);
}

/**
 * Searches one size after another until the standing is settled or the budget ends. The turn always goes to the search
 * that will have had the least work once it is done, so the result for a small budget is on the way to that for a large.
 */
export function deepen(model: Model, toolbox: Toolbox, bounds: SizeBounds, budget: Budget): void {
  const partials = new Set<PartialSearch>(
    partsOf(toolbox).map(([part, largest], index, parts) => ({
      search: new BlockSearch(model, part, largest, budget),
      isWhole: index === parts.length - 1,
      size: 0,
      spent: 0,
      lastCost: 0,
      nextCost: 0,
    })),
  );
  for (;;) {
    for (const partial of partials) {
      partial.size = Math.max(partial.size, bounds.atLeast);
      if (partial.size >= bounds.below || partial.size > LARGEST_SIZE) partials.delete(partial);
    }
    if (partials.size === 0) return;
    const partial = [...partials].reduce((a, b) => (b.spent + b.nextCost < a.spent + a.nextCost ? b : a));
    const before = budget.spent;
    const winner = partial.search.find(partial.size++);
    const cost = budget.spent - before + 1;
    partial.nextCost = cost * Math.min(10, cost / (partial.lastCost || 1));
    partial.lastCost = cost;
    partial.spent += cost;
    if (winner) {
      bounds.offerInTime(writeProgram(winner));
      partials.delete(partial);
    } else if (partial.isWhole && partial.search.isThorough && toolbox.covered) {
      bounds.raise(partial.size);
    }
  }
}
