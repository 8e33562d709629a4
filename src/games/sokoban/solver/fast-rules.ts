import { cellsWith } from '../../../core/engine/grid.ts';
import { STEPS_A_STATE, type Budget } from '../../../core/solver/budget.ts';
import { WON, type FastRules, type PackedState } from '../../../core/solver/contract.ts';
import { isDone, step } from '../rules.ts';
import { stuckBoxes } from '../stuck.ts';
import { GOALS, widthOf, type Rows } from '../tiles.ts';
import { conditions } from '../vocabulary.ts';
import type { World } from '../world.ts';

interface Known {
  readonly world: World;
  readonly distance: number;
  readonly next: Record<string, PackedState>;
}

const BYTES_A_STATE = 400;

/** The real rules, with each position numbered as it is first met and each move worked out once. */
export function fastRules(start: World, _: readonly string[], budget: Budget): FastRules {
  const area = widthOf(start.rows) * start.rows.length;
  const goals = cellsWith(start.rows, GOALS);
  const numbers = new Map<string, PackedState>();
  const known: Known[] = [];

  /** Each box needs at least the pushes to its nearest goal, walls or no walls. */
  function pushesLeft(rows: Rows): number {
    budget.spend(area * 4 + goals.length ** 2);
    if (stuckBoxes(rows).length) return Infinity;
    const nearest = cellsWith(rows, '$').map(({ x, y }) =>
      goals.reduce((least, goal) => Math.min(least, Math.abs(goal.x - x) + Math.abs(goal.y - y)), Infinity),
    );
    return nearest.reduce((sum, pushes) => sum + pushes, 0);
  }

  function numberOf(world: World, before?: Known): PackedState {
    if (isDone(world)) return WON;
    budget.spend(STEPS_A_STATE + area);
    const key = [world.player.x, world.player.y, ...world.rows].join('|');
    if (!numbers.has(key)) {
      budget.claim(BYTES_A_STATE + area * 2);
      const distance = world.rows === before?.world.rows ? before.distance : pushesLeft(world.rows);
      numbers.set(key, known.push({ world, distance, next: {} }) - 1);
    }
    return numbers.get(key)!;
  }

  return {
    start: numberOf(start),
    act(state, action) {
      const from = known[state]!;
      return (from.next[action] ??= numberOf(step(from.world, [action]).world, from));
    },
    holds: (state, condition) => conditions[condition]!.holds(known[state]!.world),
    distance: (state) => known[state]!.distance,
  };
}
