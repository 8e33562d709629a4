// A JSON document as one word that can ride in a URL's fragment, which no server ever sees:
// `<version>.<length of the body>.<body>z`. The body is zlib, whose checksum catches a changed letter, in base64url.
import { parseJson } from '../../core/input/files/json-text.ts';
import { refuse } from '../../core/input/input-error.ts';
import { checkVersion } from '../../core/input/json.ts';
import { texts } from './texts.ts';

const PACKING_VERSION = 1;
/** Bytes of JSON in one link. */
export const MOST_UNPACKED = 2_000_000;
/** A browser inflates each chunk in one go, up to a thousandfold, so it is given little at a time. */
const CHUNK = 256;
/** Mail and chat programs leave a final `-` or `_` out of a link. */
const LAST_LETTER = 'z';

const tooLarge = (): never => refuse(texts('tooLarge', { megabytes: MOST_UNPACKED / 1e6 }));

/** The document says its own `version`, and whoever unpacks it checks that. */
export async function pack(document: { readonly version: number }): Promise<string> {
  const json = new Blob([JSON.stringify(document)]);
  if (json.size > MOST_UNPACKED) tooLarge();
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(''));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${PACKING_VERSION}.${body.length}.${body}${LAST_LETTER}`;
}

/** Line breaks inside the word, and a sentence's punctuation after it, make no difference. */
export async function unpack(packed: string): Promise<unknown> {
  const word = packed.replace(/[\s>]/g, '');
  const [head, version, length] = /^(\d+)\.(\d+)\./.exec(word) ?? [];
  if (!head) refuse(texts(/^[\d.]*$/.test(word) ? 'cutAtStart' : 'damaged'));
  checkVersion({ version: Number(version) }, PACKING_VERSION);
  const body = word.slice(head.length, head.length + Number(length));
  if (body.length < Number(length)) refuse(texts('cutShort', { count: Number(length) - body.length }));
  const json = await inflate(body).catch(() => refuse(texts('damaged')));
  return parseJson(await (json ?? tooLarge()).text());
}

/** Null as soon as it has passed the limit. */
async function inflate(body: string): Promise<Blob | null> {
  const bytes = Uint8Array.from(atob(body.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  let given = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull: (stream) => (given < bytes.length ? stream.enqueue(bytes.slice(given, (given += CHUNK))) : stream.close()),
  });
  const reader = chunks.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_UNPACKED;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
