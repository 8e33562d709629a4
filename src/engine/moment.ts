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
  /** A scout for one pass through the run. A driver without one is followed by `next`. */
  scout?(): Scout<M>;
}

/** Goes ahead through a run, once and in order. It need not make the moments on its way, and it may find that the run is endless. */
export interface Scout<M extends Moment> {
  /** Goes `most` moments on from where it last stopped, or to an ending. */
  leap(from: M, most: number): { readonly moment: M; readonly moved: number };
}
