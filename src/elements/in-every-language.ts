import type { Phrase } from '../text/catalogue.ts';
import type { LocalizedText } from '../text/localized.ts';
import { LANGUAGES } from './shell/language.ts';

/** One of our own texts, to stand in a document that may be opened in any of our languages. */
export const inEveryLanguage = (phrase: Phrase): LocalizedText =>
  Object.fromEntries(LANGUAGES.map((lang) => [lang, phrase(lang)]));
