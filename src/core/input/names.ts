import { LIMITS } from './limits.ts';
import { withoutLookAlikes } from './look-alikes.ts';

/** A name as it is kept and shown: on one line, with single spaces, and with nothing that turns the text round it. */
export const tidyName = (name: string): string =>
  Array.from(
    name
      .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '')
      .normalize('NFC')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  )
    .slice(0, LIMITS.nameLength)
    .join('');

const KATAKANA_TO_HIRAGANA = -0x60;
/** What takes no room, or only decorates: joiners, variation selectors, a soft hyphen, the Arabic stretching stroke. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;
const APOSTROPHES = /[’‘‛`´′ʹʻʼʽ]/g;
/** Accents, and the vowel signs that Hebrew and Arabic mostly leave out. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652]/g;

/** Equal for two names that a reader cannot tell apart, but by their letter case or width. */
export const lookOfName = (name: string): string =>
  withoutLookAlikes(
    name.replace(UNSEEN, '').replace(APOSTROPHES, "'").normalize('NFKD').toLowerCase().toUpperCase().toLowerCase(),
  )
    // A voicing mark that was typed by itself comes apart into a space and the mark.
    .replace(/ ([\u3099\u309a])/g, '$1')
    .normalize('NFC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/([ぁ-ヶ])-/g, '$1ー')
    .replace(/[\s\u2800]+/g, ' ')
    .trim();

const capitalsOf = (name: string): string =>
  (
    name
      .replace(UNSEEN, '')
      .normalize('NFKC')
      .match(/[\p{Lu}\p{Ll}]/gu) ?? []
  )
    .map((letter) => Number(/\p{Lu}/u.test(letter)))
    .join('');

/** For names in a program, where `n` and `N` are two. */
export const looksTheSame = (one: string, other: string): boolean =>
  lookOfName(one) === lookOfName(other) && capitalsOf(one) === capitalsOf(other);

/** A name's words, whatever their look, accents, punctuation or kind of kana. */
export const wordsOfName = (name: string): string[] =>
  lookOfName(name)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replaceAll("'", '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** Equal for two spellings of one name. It is for comparing: never show it or store it. */
export const nameKey = (name: string): string => wordsOfName(name).join('') || lookOfName(name);

/** The name itself if none of `taken` is the same, and otherwise the first of "name (2)", "name (3)"… that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOfName));
  let free = name;
  for (let number = 2; looks.has(lookOfName(free)); number++) free = `${name} (${number})`;
  return free;
}

/** The same names, with a number after each that looks like one before it. */
export function toldApart(names: readonly string[]): string[] {
  const looks = names.map(lookOfName);
  const told = [...names];
  looks.forEach((look, index) => {
    if (looks.indexOf(look) < index) told[index] = freeName(names[index]!, told);
  });
  return told;
}

/** A name or a title as part of a file's name, on any system. */
export const fileNamePart = (text: string): string =>
  tidyName(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')).replaceAll(' ', '-');
