import { refuse } from '../input-error.ts';
import { checkFileSize } from '../json.ts';
import { checkFileKind, checkPlainText, type RefusalTexts } from './plain-text.ts';
import { texts } from './texts.ts';

/** The text of a file. Bytes that are not text in `encoding` are refused, and no other encoding is tried. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8', advice: RefusalTexts = {}): string {
  checkFileKind(String.fromCharCode(...bytes.subarray(0, 8)), advice);
  const decoder = new TextDecoder(encoding, { fatal: true });
  let text: string;
  try {
    // As a stream, because Node 20 otherwise reads Windows-1252 as Latin-1, which has no Š or ’.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return refuse(advice.encoding ?? texts('notUtf8'));
  }
  checkPlainText(text, advice);
  return text;
}

/** The bytes of a file that was chosen or dropped. */
export const bytesOfFile = async (file: Blob): Promise<Uint8Array> =>
  new Uint8Array(await file.arrayBuffer().catch(() => refuse(texts('unreadable'))));

export async function textOfFile(file: Blob): Promise<string> {
  checkFileSize(file.size);
  return decodeText(await bytesOfFile(file));
}
