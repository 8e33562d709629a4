import type { BlockIndex } from '../language/program.ts';
import type { Ending, GameEvent } from './game.ts';

/** One instant of a run: after a block, or after one tick of a block that takes time. */
export interface Moment {
  readonly world: unknown;
  /** What happened since the moment before. */
  readonly events: readonly GameEvent[];
  /** Actions completed without a crash. */
  readonly actions: number;
  /** Set on the last moment of a run. */
  readonly ending: Ending | null;
  /** The block that just ran, or that the ending points at. Null at the start, and in play by hand. */
  readonly block: BlockIndex | null;
  /** Whether that block is still at work. */
  readonly midBlock: boolean;
}

/** Where a run's inputs come from: a program, a person's keys or a replay. Both functions are pure. */
export interface Driver<M extends Moment = Moment> {
  readonly start: M;
  /** The moment after one that is not an ending. */
  next(moment: M): M;
  /** A fresh watch, for one pass through the run. */
  watch?(): Watch<M>;
}

export interface Watch<M extends Moment> {
  /** Sees each moment in order, and gives it back: with an ending, if it can now tell that the run has none. */
  see(moment: M): M;
}
