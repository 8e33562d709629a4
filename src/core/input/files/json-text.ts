// JSON as people type and paste it.
import stripJsonComments from 'strip-json-comments';
import { refuse } from '../input-error.ts';
import { checkFileSize } from '../json.ts';
import { checkPlainText, lineAt } from './plain-text.ts';
import { texts } from './texts.ts';

/** How an object with a field begins, even with the wrong quotes. */
const OBJECT = /\{\s*(?:\/[/*].*[\r\n]\s*){0,20}["'“][^\r\n"'“”]{1,60}["'”]\s*:/;
/** How any object or list begins. A title in brackets above a board is not JSON. */
const OPENING = /^\s*(\{|\[\s*([{["'“\]]|\/[/*]))/;
const CODE_FENCE = /^[ \t]*(?:```|~~~).*$/m;
/** A string, or else a mark that word processors and other languages have but JSON does not. */
const STRING_OR_SLIP = /"(?:[^"\\\n]|\\.){0,2000}"|([“”„‘’'])|([^\S \t\n]|[\u200b，：｛｝［］＂])/g;

const looksLikeJson = (text: string): boolean => !text.trim() || OPENING.test(text) || OBJECT.test(text);

export function parseJson(text: string): unknown {
  checkFileSize(text.length);
  checkPlainText(text);
  return readJsonText(text);
}

/** The document in a file that may be JSON, or undefined for other text. */
export const jsonIn = (text: string): unknown => (looksLikeJson(text) ? parseJson(text) : undefined);

/** Reads JSON of any size, which may have comments, commas after the last item, and a Markdown code fence round it. */
export function readJsonText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // What is taken out leaves spaces behind, so that a fault keeps its place.
    const json = stripJsonComments(unfenced(text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/, '')), {
      trailingCommas: true,
    });
    if (!json.trim()) refuse(texts('emptyFile'));
    try {
      return JSON.parse(json.trim());
    } catch (error) {
      return explain(json, (error as Error).message);
    }
  }
}

function unfenced(text: string): string {
  const parts = text.split(CODE_FENCE);
  const blocks = parts.flatMap((part, index) => (index % 2 && OPENING.test(stripJsonComments(part)) ? [index] : []));
  if (blocks.length > 1) refuse(texts('severalBlocks', { count: blocks.length }));
  return parts.map((part, index) => (blocks[0] && index !== blocks[0] ? part.replace(/.+/g, '') : part)).join('');
}

function explain(json: string, cause: string): never {
  const start = json.search(OBJECT);
  if (start > 0 && !OPENING.test(json)) refuse(texts('textBeforeJson', { line: lineAt(json, start) }));
  // Only some engines give a position.
  const position = /position (\d+)/.exec(cause)?.[1];
  const fault = position === undefined ? Infinity : json.search(/\S/) + Number(position);
  for (const { 1: quote, 2: stranger, index } of json.matchAll(STRING_OR_SLIP)) {
    if (index > fault) break;
    if (quote) refuse(texts('wrongQuote', { line: lineAt(json, index), found: quote }));
    if (stranger) refuse(texts('wrongMark', { line: lineAt(json, index) }));
  }
  const problem = texts('notJson', { cause: cause.replace(/( in JSON)? at position .*/, '').replace(/\s+/g, ' ') });
  return fault < Infinity ? refuse(problem, texts('line', { line: lineAt(json, fault) })) : refuse(problem);
}
