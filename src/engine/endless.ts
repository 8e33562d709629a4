import { deepEqual } from 'fast-equals';
import { depthOf, type MachineState } from './machine-state.ts';
import type { Watch } from './moment.ts';

const REPEATS = { outcome: 'endless', reason: 'repeats' } as const;

/**
 * Spots a run that can never end, by Brent's method: keep one earlier state, and replace it after twice as long
 * each time. If the machine is back at that command, with the same world and variables, and has not touched the
 * frames that were on its stack then, it will do the same again for ever. That covers recursion too, whose stack
 * never repeats.
 */
export class RepeatWatch implements Watch<MachineState> {
  private kept: MachineState | null = null;
  private age = 0;
  private lifetime = 1;
  /** The loop to blame: the outermost that has gone round since `kept`. */
  private outermost: MachineState | null = null;

  see(state: MachineState): MachineState {
    if (this.kept && state.untouched < depthOf(this.kept.stack)) this.kept = null;
    if (!state.mayLoop || state.ending) return state;
    if (!this.outermost || isOutside(state, this.outermost)) this.outermost = state;
    if (this.kept && isSame(state, this.kept)) {
      return { ...state, block: this.outermost.block, midBlock: false, ending: REPEATS };
    }
    const expired = ++this.age >= this.lifetime;
    if (expired) {
      this.age = 0;
      this.lifetime *= 2;
    }
    if (expired || !this.kept) {
      this.kept = state;
      this.outermost = null;
    }
    return state;
  }
}

const isSame = (a: MachineState, b: MachineState): boolean =>
  a.next === b.next && a.block === b.block && deepEqual(a.world, b.world) && deepEqual(a.variables, b.variables);

const isOutside = (a: MachineState, b: MachineState): boolean =>
  (depthOf(a.stack) - depthOf(b.stack) || a.block! - b.block!) < 0;
