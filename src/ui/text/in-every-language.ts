import type { Phrase } from '../../core/text/catalogue.ts';
import type { LocalizedText } from '../../core/text/localized.ts';
import { LANGUAGES } from './languages.ts';

/** One of our own texts, to stand in a document that may be opened in any of our languages. */
export const inEveryLanguage = (phrase: Phrase): LocalizedText =>
  Object.fromEntries(LANGUAGES.map((lang) => [lang, phrase(lang)]));
