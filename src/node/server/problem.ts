import { FALLBACK_LANGUAGE, type Phrase } from '../../core/text/catalogue.ts';
import type { Problem } from '../../data/api/shapes.ts';
import { texts } from './texts.ts';

export const STATUS_OF = {
  invalid: 400,
  'signed-out': 401,
  'wrong-password': 401,
  'other-origin': 403,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'slow-down': 429,
  unavailable: 503,
} as const satisfies Record<Problem['error'], number>;

type Details = Pick<Problem, 'field' | 'retryAfter'>;

/** A request that will not be done, and why. Thrown in a transaction, it undoes it. */
export class Declined extends Error {
  constructor(
    readonly error: Problem['error'],
    readonly phrase: Phrase,
    readonly details: Details = {},
  ) {
    super(phrase(FALLBACK_LANGUAGE));
  }
}

export function decline(error: Problem['error'], phrase: Phrase, field?: string): never {
  throw new Declined(error, phrase, { field });
}

export function slowDown(waitMs: number): never {
  const count = Math.max(1, Math.ceil(waitMs / 1000));
  throw new Declined('slow-down', texts('slowDown', { count }), { retryAfter: count });
}

/** What does not exist looks the same as what is somebody else's. */
export function forbid(field?: string): never {
  decline('forbidden', texts('forbidden'), field);
}
