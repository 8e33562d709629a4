import * as v from 'valibot';
import { quoted, refuse } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { texts } from './texts.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function checkFileSize(size: number): void {
  if (size > LIMITS.fileSize) refuse(texts('fileTooLarge', { megabytes: LIMITS.fileSize / 1e6 }));
}

const isQuotedNumber = (value: unknown): boolean => typeof value === 'string' && /^\s*-?\d+\s*$/.test(value);

/** Refuses a document whose `version` this release cannot read. */
export function checkVersion({ version }: Record<string, unknown>, newest: number): void {
  if (version === undefined) refuse(texts('noVersion', { newest }));
  if (isQuotedNumber(version)) refuse(texts('quotedNumber', { found: quoted(version) }), '"version"');
  if (!Number.isInteger(version) || Number(version) < 1 || Number(version) > newest) {
    refuse(texts('unknownVersion', { version: quoted(version), newest }));
  }
}

/** A field that we do not know is passed over, so `"max_blocks"` would otherwise do nothing, in silence. */
export function checkSpelling(document: Record<string, unknown>, fields: readonly string[]): void {
  for (const found of Object.keys(document)) {
    const field = fields.includes(found) ? undefined : spelledAs(found.replace(/[\s_-]/g, ''), fields);
    if (field && !(field in document)) refuse(texts('misspeltField', { found: quoted(found), field }));
  }
}

/** `value` as `schema` reads it, or a refusal that names the first field that does not fit. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  if ('entries' in schema && isObject(value)) checkSpelling(value, Object.keys(schema.entries as object));
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`));
  const field = path.join('').replace(/^\./, '');
  if (field && issue.input === undefined) refuse(texts('missingField', { field }));
  const found = { found: quoted(issue.input), expected: issue.expected ?? issue.type };
  const problem = /^(min_|max_)?length$/.test(issue.type)
    ? texts('wrongLength', { ...found, found: issue.received })
    : texts(issue.type === 'number' && isQuotedNumber(issue.input) ? 'quotedNumber' : 'wrongValue', found);
  return field ? refuse(problem, `"${field}"`) : refuse(problem);
}

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** One of `options`, in any letter case. */
export const oneOf = <const Option extends string>(options: readonly Option[]): v.GenericSchema<string, Option> =>
  v.pipe(
    v.string(),
    v.transform((word) => spelledAs(word, options) ?? word),
    v.picklist(options),
  );

/** The one of `words` that `word` spells, whatever its letter case, its width and the spaces round it. */
export function spelledAs<Word extends string>(word: string, words: readonly Word[]): Word | undefined {
  if (words.includes(word as Word)) return word as Word;
  const plain = word.normalize('NFKC').trim().toLowerCase();
  return words.find((known) => known.toLowerCase() === plain);
}

export const localizedText = v.union([v.string(), v.record(v.string(), v.string())]);
