import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import subset from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

const ID = 'virtual:basic-font';
const WHOLE_FONT = '@fontsource/nunito/files/nunito-latin-700-normal.woff2';
const FOLDER = resolve('.cache');

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const SIGNS = '\u00a0°·×÷½¾–—‘’“”…−';

/** Gives the URL of the lab's font without its accented letters, which are two fifths of its size. */
export const subsetFont = (): Plugin => ({
  name: 'subset-font',
  async resolveId(id) {
    if (id !== ID) return null;
    const whole = await readFile(createRequire(import.meta.url).resolve(WHOLE_FONT));
    const path = resolve(FOLDER, 'nunito-basic.woff2');
    await mkdir(FOLDER, { recursive: true });
    await writeFile(path, await subset(whole, ASCII + SIGNS, { targetFormat: 'woff2' }));
    return `${normalizePath(path)}?url`;
  },
});
