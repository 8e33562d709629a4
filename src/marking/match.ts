import { nameKey, wordsOfName } from '../progress/names.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
  /** How the name is said, where a list gives that: a child may type kana for a name that is listed in kanji. */
  readonly reading?: string;
}

const sorted = (words: readonly string[]): string => [...words].sort().join('');

/** Whether each typed word is some run of the listed words, or an initial, and not all are initials. */
function isShortFor(typed: readonly string[], listed: readonly string[]): boolean {
  const isInitial = (word: string): boolean => /^[a-z]$/.test(word);
  const runs = listed.flatMap((word, index) => [word, word + (listed[index + 1] ?? '')]);
  const whole = typed.filter((word) => !isInitial(word));
  const others = listed.filter((word) => !whole.includes(word));
  return (
    whole.length > 0 &&
    whole.every((word) => runs.includes(word)) &&
    typed.filter(isInitial).every((initial) => others.some((word) => word.startsWith(initial)))
  );
}

/** Prepares a class list, and gives the pupils on it whom a typed name fits best. Only one is a match. */
export function matcherFor<Pupil extends Named>(pupils: readonly Pupil[]): (name: string) => Pupil[] {
  const spellings = pupils.map((pupil) => ({ pupil, forms: [pupil.name, pupil.reading ?? ''].map(wordsOfName) }));
  return (name) => {
    const typed = wordsOfName(name);
    const key = nameKey(name);
    const fitting = (fits: (listed: readonly string[]) => boolean): Pupil[] =>
      spellings.filter(({ forms }) => forms.some((words) => words.length && fits(words))).map(({ pupil }) => pupil);
    const exact = pupils.filter((pupil) => pupil.name === name);
    if (exact.length) return exact;
    const whole = fitting((listed) => listed.join('') === key || sorted(listed) === sorted(typed));
    return whole.length ? whole : fitting((listed) => isShortFor(typed, listed));
  };
}
