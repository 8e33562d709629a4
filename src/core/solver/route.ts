import { STEPS_A_STATE, type Budget } from './budget.ts';
import { LOST, WON, type FastRules, type ActionPath, type PackedState } from './contract.ts';

type Moves = Omit<FastRules, 'holds'>;

interface SearchNode {
  readonly state: PackedState;
  readonly actions: number;
  readonly last: string;
  readonly before: SearchNode | null;
}

const BYTES_A_VISIT = 160;
/** How many times over a search in a hurry counts the distance that is left. */
const HASTE = 4;

/** The shortest route to a win, or null if there is none. */
export const shortestRoute = (rules: Moves, actions: readonly string[], budget: Budget): ActionPath | null =>
  search(rules, actions, budget, 1);

/** Some route to a win, or null if there is none. */
export const anyRoute = (rules: Moves, actions: readonly string[], budget: Budget): ActionPath | null =>
  search(rules, actions, budget, HASTE);

/** A*, with a stack of visits for each promised length, so that among equals it goes deepest first. */
function search(rules: Moves, actions: readonly string[], budget: Budget, haste: number): ActionPath | null {
  const distanceOf = (state: PackedState): number =>
    state === WON ? 0 : state === LOST ? Infinity : rules.distance(state);
  const best = new Map<PackedState, SearchNode>();
  const stacks: SearchNode[][] = [];
  let lowest = Infinity;

  function offer(visit: SearchNode): void {
    budget.spend(STEPS_A_STATE);
    const promise = visit.actions + haste * distanceOf(visit.state);
    const rival = best.get(visit.state);
    if (promise === Infinity || (rival && (haste > 1 || rival.actions <= visit.actions))) return;
    budget.claim(BYTES_A_VISIT);
    best.set(visit.state, visit);
    (stacks[promise] ??= []).push(visit);
    lowest = Math.min(lowest, promise);
  }

  offer({ state: rules.start, actions: 0, last: '', before: null });
  while (lowest < stacks.length) {
    const visit = stacks[lowest]?.pop();
    if (!visit) lowest++;
    else if (distanceOf(visit.state) === 0) return routeTo(visit);
    else if (best.get(visit.state) === visit) {
      for (const last of actions) {
        offer({ state: rules.act(visit.state, last), actions: visit.actions + 1, last, before: visit });
      }
    }
  }
  return null;
}

function routeTo(end: SearchNode): ActionPath {
  const route: string[] = [];
  for (let visit = end; visit.before; visit = visit.before) route.push(visit.last);
  return route.reverse();
}

/** Several boards as one, each action being done on all of them. */
export function together(boards: readonly Moves[], budget: Budget): Moves {
  const tuples: PackedState[][] = [];
  const numbers = new Map<string, PackedState>();

  function numberOf(states: PackedState[]): PackedState {
    budget.spend(STEPS_A_STATE * states.length);
    if (states.includes(LOST)) return LOST;
    const key = states.join();
    if (!numbers.has(key)) {
      budget.claim(BYTES_A_VISIT + 24 * states.length);
      numbers.set(key, tuples.push(states) - 1);
    }
    return numbers.get(key)!;
  }

  return {
    start: numberOf(boards.map(({ start }) => start)),
    act: (tuple, action) =>
      numberOf(tuples[tuple]!.map((state, board) => (state === WON ? WON : boards[board]!.act(state, action)))),
    distance: (tuple) =>
      Math.max(...tuples[tuple]!.map((state, board) => (state === WON ? 0 : boards[board]!.distance(state)))),
  };
}
