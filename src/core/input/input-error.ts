import { FALLBACK_LANGUAGE, joined, type Phrase } from '../text/catalogue.ts';

/** A refusal of bad input. `message` is in English; `phrase` says the same in any language. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly phrase: Phrase) {
    super(phrase(FALLBACK_LANGUAGE));
  }
}

/** Refuses input. The places go from the outside in: `refuse(problem, board, row)`. */
export function refuse(problem: Phrase, ...places: (Phrase | string)[]): never {
  throw new InputError(places.length ? joined([joined(places, ', '), problem], ': ') : problem);
}

/** Runs `read`, and puts `place` in front of any refusal. */
export function within<T>(place: Phrase | string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return placedAt(place)(error);
  }
}

/** The same for a promise: `.catch(placedAt(file))`. */
export const placedAt =
  (place: Phrase | string) =>
  (error: unknown): never => {
    if (error instanceof InputError) refuse(error.phrase, place);
    throw error;
  };

/** A value as a message quotes it: short, and without walking into it. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) {
    const keys = Object.keys(value).slice(0, 4);
    return `{${keys.map((key) => `${quoted(key)}: …`).join(', ')}}`;
  }
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
