import * as v from 'valibot';
import { InputError, quoted } from '../../../core/input/input-error.ts';
import { checked } from '../../../core/input/json.ts';
import { joined } from '../../../core/text/catalogue.ts';
import { decline } from '../problem.ts';
import { texts } from '../texts.ts';
import type { Exchange } from './requester.ts';

/** The steps of our schemas whose expectations would mean nothing to a reader. */
const CAUSES: Record<string, 'tooDeep' | 'controlCharacter' | 'empty'> = {
  check: 'tooDeep',
  regex: 'controlCharacter',
  non_empty: 'empty',
};

/** `value` as the schema reads it, or a 400 with the field and the cause. */
export function valid(schema: v.GenericSchema | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? undefined;
  const cause = CAUSES[issue.type];
  if (cause) decline('invalid', joined([quoted(field), texts(cause)], ': '), field);
  try {
    return checked(schema, value);
  } catch (error) {
    throw error instanceof InputError ? decline('invalid', error.phrase, field) : error;
  }
}

/** Reads no more than `mostBytes`. Only JSON is taken, which no other site's form can send. */
export async function bodyText({ req, env }: Exchange, mostBytes: number): Promise<string> {
  const tooLarge = (): never => decline('too-large', texts('tooLarge', { kilobytes: mostBytes / 1000 }));
  if (!/^application\/json\b/i.test(req.header('content-type') ?? ''))
    decline('invalid', texts('notJson'), 'Content-Type');
  if (Number(req.header('content-length')) > mostBytes) tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of env.incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > mostBytes) tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return decline('invalid', texts('notJson'));
  }
}
