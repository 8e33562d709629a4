import { languageOfFile, languagesFor } from '../../core/text/catalogue.ts';

/** The languages that the lab's own texts come in. */
export const LANGUAGES = Object.keys(import.meta.glob('./messages/*.json', { eager: true })).map(languageOfFile);

/** Which of our languages serves for `lang`. */
export const spokenAs = (lang: string): string => languagesFor(lang).find((tag) => LANGUAGES.includes(tag))!;

export const nativeName = (lang: string): string =>
  new Intl.DisplayNames([lang], { type: 'language' }).of(lang) ?? lang;
