import { lookOfName, wordsOfName } from '../../core/input/names.ts';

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

const isSameAs = (typed: readonly string[], listed: readonly string[]): boolean =>
  listed.length > 0 && (listed.join('') === typed.join('') || sorted(listed) === sorted(typed));

const formsOf = ({ name, reading = '' }: Named): string[][] => [name, reading].map(wordsOfName);

/** Whether a typed name is all of a pupil's, in any order. */
export const isWholeName = (name: string, pupil: Named): boolean =>
  formsOf(pupil).some((listed) => isSameAs(wordsOfName(name), listed));

/** Prepares a class list, and gives the pupils on it who may have typed a name. Only one is a match. */
export function matcherFor<Pupil extends Named>(pupils: readonly Pupil[]): (name: string) => Pupil[] {
  const spellings = pupils.map((pupil) => ({ pupil, look: lookOfName(pupil.name), forms: formsOf(pupil) }));
  return (name) => {
    const [typed, look] = [wordsOfName(name), lookOfName(name)];
    const isListed = spellings.some((spelling) => spelling.look === look);
    // A name as it is listed rules out its other spellings, but not a longer name: Sam Lee may type "Sam" too.
    return spellings
      .filter(({ forms, look: theirs }) => {
        if (theirs === look) return true;
        if (forms.some((listed) => isSameAs(typed, listed))) return !isListed;
        return forms.some((listed) => isShortFor(typed, listed));
      })
      .map(({ pupil }) => pupil);
  };
}
