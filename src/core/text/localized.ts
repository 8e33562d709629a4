import { languagesFor, type Phrase } from './catalogue.ts';
import { texts } from './texts.ts';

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

/** How an id ends that the lab made up, for a level from the editor or for an assignment. */
const RANDOM_ENDING = /-[\da-f]{8,}$/;

/** What a level, a lesson or a course is called. One with no title goes by its id, if a person chose that. */
export const titleOf =
  ({ title, id }: { readonly title?: LocalizedText; readonly id: string }): Phrase =>
  (lang) =>
    localized(title)(lang) || (RANDOM_ENDING.test(id) ? texts('untitled')(lang) : id);
