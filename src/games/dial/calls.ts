import type { Random } from '../../core/engine/random.ts';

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
export type PhoneCall = Entry &
  (
    | { readonly kind: 'plain' | 'memory' }
    | { readonly kind: 'book'; readonly book: readonly Entry[] }
    /** `clue` is the start of the pattern, or the sum. */
    | { readonly kind: 'pattern' | 'sum'; readonly clue: string }
  );

export const digitsOf = ({ number }: Entry): string => number.replaceAll(' ', '');

const between = (random: Random, least: number, most: number): number => least + random.roll(most - least + 1);

const anyDigits = (random: Random, length: number): string => Array.from({ length }, () => random.roll(10)).join('');

/** Long numbers are easier to hold in twos and threes. */
const grouped = (digits: string): string =>
  digits.replace(digits.length > 4 ? /\d{3}(?=\d\d)/g : /^\d\d(?=\d\d)/, '$& ');

function bookCall(random: Random, friend: Friend, stage: number): PhoneCall {
  const others = random.shuffled(FRIENDS.filter((other) => other !== friend)).slice(0, stage < 2 ? 2 : 3);
  const length = Math.min(6, 3 + Math.floor(stage / 2));
  // Later on the numbers begin alike, so that a glance is not enough.
  const code = anyDigits(random, length - 3);
  const lastDigits = random.shuffled([...'0123456789']);
  const book = random
    .shuffled([friend, ...others])
    .map((owner, index) => ({ friend: owner, number: grouped(code + anyDigits(random, 2) + lastDigits[index]) }));
  return { ...book.find((entry) => entry.friend === friend)!, kind: 'book', book };
}

/** The term at each place, from 0. Easiest first; four terms are enough to tell each from the others. */
const PATTERNS: readonly ((random: Random) => (place: number) => number)[] = [
  (random) => steps(between(random, 0, 4), 1),
  (random) => steps(between(random, 5, 9), -1),
  (random) => steps(between(random, 0, 5), 2),
  (random) => {
    const pair = random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    return (place) => pair[place % 2]!;
  },
  (random) => table(random.pick([3, 5, 10])),
  (random) => steps(between(random, 15, 30), -between(random, 2, 3)),
  (random) => table(random.pick([4, 6, 7, 8, 9, 11])),
  (random) => {
    const first = between(random, 1, 3);
    return (place) => first << place;
  },
  (random) => steps(between(random, 1, 20), between(random, 4, 9)),
  (random) => {
    const first = between(random, 0, 9);
    return (place) => first + (place * (place + 1)) / 2;
  },
  () => (place) => (place + 1) * (place + 1),
];

const steps = (first: number, step: number) => (place: number) => first + step * place;
const table = (times: number): ((place: number) => number) => steps(times, times);

function patternCall(random: Random, friend: Friend, stage: number): PhoneCall {
  const hardest = Math.min(PATTERNS.length - 1, stage + 1);
  const term = PATTERNS[between(random, Math.max(0, Math.min(hardest - 2, 4)), hardest)]!(random);
  return { kind: 'pattern', friend, clue: [0, 1, 2, 3].map(term).join(' '), number: [4, 5].map(term).join(' ') };
}

function sumCall(random: Random, friend: Friend, stage: number): PhoneCall {
  const most = Math.min(49, 4 + stage * 3);
  const sign = random.pick(['+', '−', '×'].slice(0, 1 + Math.floor(stage / 2)));
  const [a, b] = [0, 1].map(() => (sign === '×' ? between(random, 2, 9) : between(random, 1, most))) as [
    number,
    number,
  ];
  const [left, answer] = sign === '−' ? [a + b, a] : [a, sign === '+' ? a + b : a * b];
  return { kind: 'sum', friend, clue: `${left} ${sign} ${b} =`, number: String(answer) };
}

const MAKERS: Record<Challenge, (random: Random, friend: Friend, stage: number) => PhoneCall> = {
  book: bookCall,
  memory: (random, friend, stage) => ({
    kind: 'memory',
    friend,
    number: grouped(anyDigits(random, Math.min(10, 3 + stage))),
  }),
  pattern: patternCall,
  sum: sumCall,
};

/** The next call, after `made` right ones. The challenges take turns, and grow harder as the calls go by. */
export function drawCall(
  random: Random,
  challenges: readonly Challenge[],
  made: number,
  last: Friend | null,
): PhoneCall {
  const friend = random.pick(FRIENDS.filter((other) => other !== last));
  const stage = Math.floor(made / Math.max(2, challenges.length));
  return MAKERS[challenges[made % challenges.length]!](random, friend, stage);
}
