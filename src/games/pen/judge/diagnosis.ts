import type { Mark } from '../marks.ts';

/** The likeliest thing to be wrong with a drawing. `at` counts sides or turns from 1, and is null for all of them. */
export type Diagnosis =
  | { readonly kind: 'short' | 'long'; readonly at: number | null; readonly by: number }
  | { readonly kind: 'turn-small' | 'turn-large'; readonly at: number | null; readonly by: number }
  /** The turtle turned by the angle inside the corner. */
  | { readonly kind: 'inside-angle'; readonly turned: number }
  | { readonly kind: 'turn-other-way'; readonly at: number }
  /** `by` is how far the drawing is turned from the goal, to the left. */
  | { readonly kind: 'rotated'; readonly by: number }
  /** How far the drawing is from the goal. */
  | { readonly kind: 'shifted'; readonly across: number; readonly up: number }
  | { readonly kind: 'sides-missing' | 'sides-extra'; readonly count: number }
  | { readonly kind: 'colour'; readonly wanted: string; readonly found: string }
  | { readonly kind: 'decoration-missing' | 'decoration-extra' | 'decoration-moved'; readonly of: Mark['kind'] }
  | { readonly kind: 'mirrored' | 'too-small' | 'too-large' | 'pen-up' | 'pen-down' | 'nothing' }
  | { readonly kind: 'unfinished' | 'overdone' | 'different' };
