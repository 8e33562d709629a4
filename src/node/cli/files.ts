import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeText } from '../../core/input/files/decode.ts';
import { refuse, within } from '../../core/input/input-error.ts';
import { checkFileSize } from '../../core/input/json.ts';
import { texts } from './texts.ts';

/** Gives a file's text to `read`. Any refusal names the file. */
export function readFile<T>(path: string, read: (text: string) => T): T {
  return within(path, () => read(textOf(path)));
}

/** Its refusals do not name the file. */
export const textOf = (path: string): string => decodeText(bytesOf(path));

export function bytesOf(path: string): Uint8Array {
  try {
    checkFileSize(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuse(code === 'ENOENT' ? texts('noSuchFile') : texts('unreadable', { code }));
  }
}

/** The file that a course means by a URL. */
export function beside(file: string, url: string): string {
  try {
    return relative('.', fileURLToPath(new URL(url, pathToFileURL(file))));
  } catch {
    return refuse(texts('notOnThisComputer'), url);
  }
}
