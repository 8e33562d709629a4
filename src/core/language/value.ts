/**
 * What an expression comes to, and what a variable holds. It means what it does in Python: a whole `number` is an int,
 * any other is a float, true counts as 1, and null is the `None` of a function that gave nothing back.
 */
export type Value = number | boolean | string | null | WholeDecimal | ListHandle;

/** A float such as 5.0, which a JavaScript number could not tell from the int 5. */
interface WholeDecimal {
  readonly decimal: number;
}

/** A list's place in the run's heap. Two variables that hold the same handle share the list. */
export interface ListHandle {
  readonly list: number;
}

/** Why a block of any level may fail. */
export const NUMBER_ERRORS = [
  'division-by-zero',
  'no-value',
  'out-of-range',
  'zero-step',
  'not-whole',
  'not-a-number',
] as const;

/** Why a run may fail where a level offers more than numbers. */
export const LIBRARY_ERRORS = [
  'undefined-number',
  'not-a-numeral',
  'not-a-text',
  'not-a-list',
  'not-a-colour',
  'not-a-choice',
  'no-result',
  'no-such-item',
  'empty-list',
  'text-too-long',
  'list-too-long',
  'too-much-data',
  'too-much-output',
  'no-input',
  'needs-input',
  'wrong-output',
] as const;

export type LibraryError = (typeof LIBRARY_ERRORS)[number];
type Reason = (typeof NUMBER_ERRORS)[number] | LibraryError | 'block-not-offered';

/** Thrown by a block that cannot be worked out. The machine ends the run on that block. */
export class RuntimeError extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export function fail(reason: Reason): never {
  throw new RuntimeError(reason);
}

/** For a value of the wrong type. Where it is nothing at all, a missing `return` is the more useful thing to say. */
export const wrongType = (value: Value, reason: Reason): never => fail(value === null ? 'no-result' : reason);

export const isList = (value: Value | undefined): value is ListHandle =>
  typeof value === 'object' && value !== null && 'list' in value;

export const listOf = (value: Value): ListHandle => (isList(value) ? value : wrongType(value, 'not-a-list'));

export const isNumeric = (value: Value): value is number | boolean | WholeDecimal =>
  typeof value !== 'string' && value !== null && !isList(value);

/** Whether Python would call a number a float. */
export const isDecimal = (value: Value): boolean =>
  typeof value === 'number' ? !Number.isInteger(value) : typeof value === 'object' && isNumeric(value);

export function numberOf(value: Value): number {
  if (typeof value === 'number') return value;
  if (!isNumeric(value)) return wrongType(value, 'not-a-number');
  return typeof value === 'boolean' ? +value : value.decimal;
}

/** Takes 5.0 for 5, so that an exact division can count rounds or name a place in a list. */
export function wholeOf(value: Value): number {
  const number = numberOf(value);
  return Number.isInteger(number) ? number : fail('not-whole');
}

export const within = (number: number, least: number, most: number): number =>
  number >= least && number <= most ? number : fail('out-of-range');
