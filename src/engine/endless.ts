import { deepEqual } from 'fast-equals';
import type { Game } from './game.ts';
import { isSameCell, type Cell } from './grid.ts';
import { copyOf, depthOf, type Draft, type MachineState } from './machine-state.ts';

const REPEATS = { outcome: 'endless', reason: 'repeats' } as const;

/**
 * Spots a run that can never end, by Brent's method: keep one earlier state, and replace it after twice as long
 * each time. If the machine is back at that command, with the same world and variables, and has not touched the
 * frames that were on its stack then, it will do the same again for ever. That covers recursion too, whose stack
 * never repeats.
 */
export class RepeatWatch {
  private kept: MachineState | null = null;
  private keptHero: Cell | undefined;
  private age = 0;
  private lifetime = 1;
  /** The loop to blame: the outermost that has gone round since `kept`. */
  private readonly outermost = { depth: Infinity, block: 0 };

  constructor(private readonly squares: Game['squares']) {}

  /** Sees each state in order, and ends the one that repeats. */
  see(state: Draft): void {
    if (this.kept && state.untouched < depthOf(this.kept.stack)) this.kept = null;
    if (!state.mayLoop || state.ending) return;
    const { kept, outermost } = this;
    const depth = depthOf(state.stack);
    if (depth < outermost.depth || (depth === outermost.depth && state.block! < outermost.block)) {
      outermost.depth = depth;
      outermost.block = state.block!;
    }
    if (kept && this.isSame(state, kept)) {
      Object.assign(state, { block: outermost.block, midBlock: false, ending: REPEATS });
    } else if (++this.age >= this.lifetime) {
      this.age = 0;
      this.lifetime *= 2;
      this.keep(state);
    } else if (!kept) {
      this.keep(state);
    }
  }

  private keep(state: MachineState): void {
    this.kept = copyOf(state);
    this.keptHero = this.squares?.heroAt(state.world);
    this.outermost.depth = Infinity;
  }

  private isSame(a: MachineState, b: MachineState): boolean {
    if (a.next !== b.next || a.block !== b.block || a.isIdle !== b.isIdle) return false;
    // Nearly always the hero has moved, which is far quicker to see than that two worlds differ.
    if (this.squares && !isSameCell(this.squares.heroAt(a.world), this.keptHero!)) return false;
    return deepEqual(a.world, b.world) && deepEqual(a.variables, b.variables);
  }
}
