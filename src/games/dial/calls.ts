import type { Dice } from '../../engine/random.ts';

export const FRIENDS = ['cat', 'frog', 'owl', 'robot', 'octopus', 'rabbit'] as const;
export type Friend = (typeof FRIENDS)[number];

export const CHALLENGES = ['book', 'memory', 'pattern', 'sum'] as const;
export type Challenge = (typeof CHALLENGES)[number];

export interface Entry {
  readonly friend: Friend;
  /** Digits, in groups with a space between: "4 8 16". */
  readonly number: string;
}

/** Who to ring, and what the player is shown of their number. */
export type Call = Entry &
  (
    | { readonly kind: 'plain' | 'memory' }
    | { readonly kind: 'book'; readonly book: readonly Entry[] }
    /** `clue` is the start of the pattern, or the sum. */
    | { readonly kind: 'pattern' | 'sum'; readonly clue: string }
  );

export const digitsOf = ({ number }: Entry): string => number.replaceAll(' ', '');

const between = (dice: Dice, least: number, most: number): number => least + dice.roll(most - least + 1);

const anyDigits = (dice: Dice, length: number): string => Array.from({ length }, () => dice.roll(10)).join('');

/** Long numbers are easier to hold in twos and threes. */
const grouped = (digits: string): string =>
  digits.replace(digits.length > 4 ? /\d{3}(?=\d\d)/g : /^\d\d(?=\d\d)/, '$& ');

function bookCall(dice: Dice, friend: Friend, stage: number): Call {
  const others = dice.shuffled(FRIENDS.filter((other) => other !== friend)).slice(0, stage < 2 ? 2 : 3);
  const length = Math.min(6, 3 + Math.floor(stage / 2));
  // Later on the numbers begin alike, so that a glance is not enough.
  const code = anyDigits(dice, length - 3);
  const lastDigits = dice.shuffled([...'0123456789']);
  const book = dice
    .shuffled([friend, ...others])
    .map((owner, index) => ({ friend: owner, number: grouped(code + anyDigits(dice, 2) + lastDigits[index]) }));
  return { ...book.find((entry) => entry.friend === friend)!, kind: 'book', book };
}

/** The term at each place, from 0. Easiest first; four terms are enough to tell each from the others. */
const PATTERNS: readonly ((dice: Dice) => (place: number) => number)[] = [
  (dice) => steps(between(dice, 0, 4), 1),
  (dice) => steps(between(dice, 5, 9), -1),
  (dice) => steps(between(dice, 0, 5), 2),
  (dice) => {
    const pair = dice.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    return (place) => pair[place % 2]!;
  },
  (dice) => table(dice.pick([3, 5, 10])),
  (dice) => steps(between(dice, 15, 30), -between(dice, 2, 3)),
  (dice) => table(dice.pick([4, 6, 7, 8, 9, 11])),
  (dice) => {
    const first = between(dice, 1, 3);
    return (place) => first << place;
  },
  (dice) => steps(between(dice, 1, 20), between(dice, 4, 9)),
  (dice) => {
    const first = between(dice, 0, 9);
    return (place) => first + (place * (place + 1)) / 2;
  },
  () => (place) => (place + 1) * (place + 1),
];

const steps = (first: number, step: number) => (place: number) => first + step * place;
const table = (times: number): ((place: number) => number) => steps(times, times);

function patternCall(dice: Dice, friend: Friend, stage: number): Call {
  const hardest = Math.min(PATTERNS.length - 1, stage + 1);
  const term = PATTERNS[between(dice, Math.max(0, Math.min(hardest - 2, 4)), hardest)]!(dice);
  return { kind: 'pattern', friend, clue: [0, 1, 2, 3].map(term).join(' '), number: [4, 5].map(term).join(' ') };
}

function sumCall(dice: Dice, friend: Friend, stage: number): Call {
  const most = Math.min(49, 4 + stage * 3);
  const sign = dice.pick(['+', '−', '×'].slice(0, 1 + Math.floor(stage / 2)));
  const [a, b] = [0, 1].map(() => (sign === '×' ? between(dice, 2, 9) : between(dice, 1, most))) as [number, number];
  const [left, answer] = sign === '−' ? [a + b, a] : [a, sign === '+' ? a + b : a * b];
  return { kind: 'sum', friend, clue: `${left} ${sign} ${b} =`, number: String(answer) };
}

const MAKERS: Record<Challenge, (dice: Dice, friend: Friend, stage: number) => Call> = {
  book: bookCall,
  memory: (dice, friend, stage) => ({
    kind: 'memory',
    friend,
    number: grouped(anyDigits(dice, Math.min(10, 3 + stage))),
  }),
  pattern: patternCall,
  sum: sumCall,
};

/** The next call, after `made` right ones. The challenges take turns, and grow harder as the calls go by. */
export function drawCall(dice: Dice, challenges: readonly Challenge[], made: number, last: Friend | null): Call {
  const friend = dice.pick(FRIENDS.filter((other) => other !== last));
  const stage = Math.floor(made / Math.max(2, challenges.length));
  return MAKERS[challenges[made % challenges.length]!](dice, friend, stage);
}
