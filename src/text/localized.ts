import { languagesFor, type Phrase } from './catalogue.ts';

/** An author's text: a string, or one string for each language. */
export type LocalizedText = string | Readonly<Record<string, string>>;

/** The text in the language asked for, else in English, else in whichever language it has. */
export const localized =
  (text: LocalizedText = ''): Phrase =>
  (lang) => {
    if (typeof text === 'string') return text;
    const byLanguage = new Map(Object.entries(text).map(([tag, words]) => [tag.toLowerCase(), words]));
    const found = languagesFor(lang).map((tag) => byLanguage.get(tag));
    return [...found, ...byLanguage.values()].find(Boolean) ?? '';
  };

/** What a level, a lesson or a course is called. One with no title goes by its id. */
export const titleOf = ({ title, id }: { readonly title?: LocalizedText; readonly id: string }): Phrase =>
  localized(title ?? id);
