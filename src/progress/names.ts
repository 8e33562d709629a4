import { LIMITS } from '../input/limits.ts';

/** A name as it is kept and shown: on one line, with single spaces, and with nothing that turns the text round it. */
export const tidyName = (name: string): string =>
  Array.from(
    name
      .normalize('NFC')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '')
      .trim(),
  )
    .slice(0, LIMITS.nameLength)
    .join('');

const KATAKANA_TO_HIRAGANA = -0x60;

/** A name's words, whatever their letter case, width, accents, punctuation or kind of kana. */
export const wordsOfName = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** Equal for two spellings of one name. */
export const nameKey = (name: string): string => wordsOfName(name).join('') || name;

/** A name or a title as part of a file's name, on any system. */
export const fileNamePart = (text: string): string =>
  tidyName(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')).replaceAll(' ', '-');
