import { HEADINGS } from '../../core/engine/grid.ts';
import type { Budget } from '../../core/solver/budget.ts';
import type { GameSolver, ActionPath, Solution } from '../../core/solver/contract.ts';
import { fastRules } from './solver/fast-rules.ts';
import { Floor } from './solver/floor.ts';
import { PushSearch, type Push, type Win } from './solver/search.ts';
import { yardOf, type Yard } from './solver/yard.ts';
import type { World } from './world.ts';

/** What the hurried search takes a push to cost, in moves. More finds a win sooner, but a longer one. */
const HASTE = 20;

export const solver: GameSolver<World> = {
  /** Finds any win first, so that a hard level still has an answer, and then looks for shorter ones. */
  fewestActions(world, actions, budget) {
    if (!world.loose) return { status: 'optimal', program: [] };
    const yard = yardOf(world, actions, budget);
    if (!yard) return { status: 'unsolvable' };
    // Working backwards takes it that any walk can be walked back.
    if (yard.ways.length < HEADINGS.length) return forwardsOnly(yard, budget);

    let best: ActionPath | undefined;
    const keep = ({ pushes }: Win): ActionPath => (best = routeOf(yard, pushes, budget));
    const quick = budget.attempt(() => anyWin(yard, budget), 0.5);
    if (quick === null) return { status: 'unsolvable' };
    if (quick) keep(quick);
    const isProved = budget.attempt(() => shorten(yard, best?.length, keep, budget));
    if (!best) return { status: isProved ? 'unsolvable' : 'unknown' };
    return { status: isProved ? 'optimal' : 'found', program: best };
  },
  fastRules,
};

const bothEnds = (yard: Yard, haste: number, budget: Budget): [PushSearch, PushSearch] => [
  new PushSearch(yard, { motion: 'push', haste }, budget),
  new PushSearch(yard, { motion: 'pull', haste }, budget),
];

/** Hurries from both ends until they meet: many levels that are hard to push are easy to pull. Null if there is no way. */
function anyWin(yard: Yard, budget: Budget): Win | null {
  for (let [one, other] = bothEnds(yard, HASTE, budget); one.advance(); [one, other] = [other, one]) {
    const win = one.meet(other);
    if (win) return win;
  }
  return null;
}

/** Gives `keep` each win that is shorter than the last, starting under `best` moves. Once it returns, none is shorter. */
function shorten(yard: Yard, best: number | undefined, keep: (win: Win) => ActionPath, budget: Budget): true {
  const [forwards, backwards] = bothEnds(yard, 0, budget);
  if (best) forwards.under = backwards.under = best;
  // A win that has not been met has a position that neither end has looked at.
  for (let atLeast = 0; atLeast < forwards.under;) {
    const one = forwards.backlog <= backwards.backlog ? forwards : backwards;
    if (!one.advance()) break;
    const win = one.meet(one === forwards ? backwards : forwards);
    if (win) best = forwards.under = backwards.under = keep(win).length;
    const reach = forwards.rank + backwards.rank - 1;
    if (win || reach > atLeast) budget.tell({ best, atLeast: Math.min((atLeast = reach), forwards.under) });
  }
  return true;
}

function forwardsOnly(yard: Yard, budget: Budget): Solution<ActionPath> {
  const search = new PushSearch(yard, { motion: 'push', haste: 0 }, budget);
  while (search.advance()) {
    if (search.hasArrived) return { status: 'optimal', program: routeOf(yard, search.pushes(), budget) };
  }
  return { status: 'unsolvable' };
}

/** Joins pushes by the shortest walks. */
function routeOf(yard: Yard, pushes: readonly Push[], budget: Budget): ActionPath {
  const floor = new Floor(yard);
  for (const box of yard.boxes) floor.hasBox[box] = 1;
  let { player } = yard;
  return pushes.flatMap(({ from, way }) => {
    budget.spend(player === from ? 1 : floor.walk(player) >> 1);
    const walk = player === from ? [] : floor.pathTo(from);
    player = yard.beside[from * 4 + way]!;
    floor.hasBox[player] = 0;
    floor.hasBox[yard.beside[player * 4 + way]!] = 1;
    return [...walk, way].map((step) => HEADINGS[step]!);
  });
}
