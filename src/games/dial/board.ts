import * as v from 'valibot';
import { quoted, refuse } from '../../core/input/input-error.ts';
import { checked, isObject, oneOf, wholeNumber } from '../../core/input/json.ts';
import { CHALLENGES, FRIENDS, type Challenge, type Friend } from './calls.ts';
import { texts } from './texts.ts';

/** `fixed`: the digits stay put and show through the holes. `riding`: they go round with the wheel, upright. */
const FORMS = ['fixed', 'riding'] as const;
export type Form = (typeof FORMS)[number];

/** As many as the card has room for. */
const MOST_DIGITS = 16;
export const LARGEST_NOTE = 99_999;

/** One number to ring. docs/games/dial.md describes each field. */
interface NumberBoard {
  readonly number: string;
  readonly friend?: Friend;
  readonly star?: number;
  readonly moon?: number;
  readonly form?: Form;
}

/** Call after call, drawn by chance, with a score and lives. */
export interface PartyBoard {
  readonly challenges: readonly Challenge[];
  readonly seed?: number;
  readonly calls?: number;
  readonly form?: Form;
}

export type Board = NumberBoard | PartyBoard;

const form = v.optional(oneOf(FORMS));
const note = v.optional(wholeNumber(0, LARGEST_NOTE));
const numberSchema = v.object({
  number: v.union([v.string(), wholeNumber(0, Number.MAX_SAFE_INTEGER)]),
  friend: v.optional(oneOf(FRIENDS)),
  star: note,
  moon: note,
  form,
});
const partySchema = v.object({
  challenges: v.pipe(v.array(oneOf(CHALLENGES)), v.minLength(1), v.maxLength(20)),
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1)),
  calls: v.optional(wholeNumber(1, 100)),
  form,
});

export function readBoard(value: unknown): Board {
  if (isObject(value) && 'challenges' in value) {
    if ('number' in value) refuse(texts('numberAndChallenges'));
    return checked(partySchema, value);
  }
  const board = checked(numberSchema, typeof value === 'string' ? { number: value } : value);
  return { ...board, number: readNumber(String(board.number)) };
}

/** A number as people write it, with spaces, dashes, commas, dots or brackets between its groups. */
function readNumber(typed: string): string {
  const plain = typed.normalize('NFKC').replace(/[\s\p{Pd}−ー,、.()]/gu, ' ');
  const stranger = /[^\d ]/u.exec(plain);
  if (stranger) {
    refuse(
      texts('notOnDial', { found: quoted(stranger[0]) }),
      '"number"',
      texts('character', { at: stranger.index + 1 }),
    );
  }
  const groups = plain.match(/\d+/g) ?? refuse(texts('noDigits'), '"number"');
  const found = groups.join('').length;
  if (found > MOST_DIGITS) refuse(texts('tooManyDigits', { found, limit: MOST_DIGITS }), '"number"');
  return groups.join(' ');
}
