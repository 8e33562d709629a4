/** A text that has not chosen its language yet. Call it with a language tag such as `ja` or `en-GB`. */
export type Phrase = (lang: string) => string;

export type Params = Readonly<Record<string, string | number | Phrase>>;

/** A message, or its plural forms, chosen by the parameter `count`. `{name}` stands for a parameter. */
type Message = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;

export type Catalogue<Key extends string> = (key: Key, params?: Params) => Phrase;

export const FALLBACK_LANGUAGE = 'en';

/** The tags to try for `lang`, best first: `pt-BR` gives `pt-br`, `pt`, `en`. */
export function languagesFor(lang: string): string[] {
  const tag = lang.toLowerCase();
  return [tag, tag.split(/[-_]/)[0]!, FALLBACK_LANGUAGE];
}

/** The language of a file named like `./messages/ja.json`. */
export const languageOfFile = (path: string): string => path.replace(/^.*\/|\.json$/g, '').toLowerCase();

/**
 * The messages of one folder. `files` is an eager `import.meta.glob` of its `messages/*.json`, so adding a language
 * touches no code; `English` is the type of `en.json`, so a key that does not exist does not compile.
 */
export function catalogue<English>(files: Record<string, unknown>): Catalogue<keyof English & string> {
  const byLanguage = new Map(
    Object.entries(files).map(([path, messages]) => [languageOfFile(path), messages as Record<string, Message>]),
  );
  return (key, params = {}) =>
    (lang) => {
      const found = languagesFor(lang).find((tag) => byLanguage.get(tag)?.[key] !== undefined);
      if (!found) return key;
      return form(byLanguage.get(found)![key]!, found, params).replace(/\{(\w+)\}/g, (mark, name: string) => {
        const value = params[name] ?? mark;
        return typeof value === 'function' ? value(lang) : String(value);
      });
    };
}

/** By language. Making one costs more than all the rest of a message. */
const PLURAL_RULES = new Map<string, Intl.PluralRules>();

function form(message: Message, lang: string, { count }: Params): string {
  if (typeof message === 'string') return message;
  const rules = PLURAL_RULES.get(lang) ?? PLURAL_RULES.set(lang, new Intl.PluralRules(lang)).get(lang)!;
  return message[rules.select(Number(count))] ?? message.other ?? '';
}

/** Several phrases as one. */
export const joined =
  (phrases: readonly (Phrase | string)[], separator = ' '): Phrase =>
  (lang) =>
    phrases.map((phrase) => (typeof phrase === 'string' ? phrase : phrase(lang))).join(separator);
