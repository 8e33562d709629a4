import type { Tree } from '../../language/tree.ts';
import type { Edit } from './edit.ts';

/** A way from a program to a win. */
export interface EditPlan {
  /** The edit to make first. */
  readonly edit: Edit;
  /** How many it takes in all. */
  readonly edits: number;
  /** The same, but with less counted for those that are easy to make. */
  readonly effort?: number;
  readonly winner: Tree;
  /** Whether it moves a block as well as making another edit, which is hard to see the sense of. */
  readonly shuffles?: boolean;
}

/** Work that a search may still do, by count. */
export interface Allowance {
  left: number;
}
