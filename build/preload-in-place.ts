import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { requireMatches } from './patterns.ts';

const LIST = /^const __vite__mapDeps=.*?=>(?=i\.map)/;

/**
 * Each chunk names the files to preload beside it. An app that bundles the package renames them all, and would ask
 * for files that are not there. So a chunk preloads only while it has the name that we gave it.
 */
export const preloadInPlace = (): Plugin => ({
  name: 'preload-in-place',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      requireMatches(
        [LIST],
        chunks.map(({ code }) => code),
        'chunk',
      );
      for (const file of chunks) {
        file.code = file.code.replace(LIST, `$&!import.meta.url.includes("/${basename(file.fileName)}")?[]:`);
      }
    },
  },
});
