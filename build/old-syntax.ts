import { minifySync, transformWithOxc, type Plugin, type Rolldown } from 'vite';

const TARGET = 'es2018';
const OPTIONS = { target: TARGET, assumptions: { setPublicClassFields: true } };

/**
 * Writes what the entries load at once in older syntax, so that a browser below the floor gets far enough to say so.
 * What loads on demand stays modern, which is smaller.
 */
export const oldSyntax = (): Plugin => ({
  name: 'old-syntax',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const first = new Set(Object.values(bundle).filter((file) => file.type === 'chunk' && file.isEntry));
      for (const chunk of first as Set<Rolldown.OutputChunk>) {
        for (const name of chunk.imports) first.add(bundle[name]!);
        const { code } = await transformWithOxc(chunk.code, chunk.fileName, OPTIONS);
        if (code.includes('@oxc-project/runtime'))
          this.error(`${chunk.fileName} has syntax, such as #private, that ${TARGET} lacks.`);
        // A first line that begins so is meant for the browser.
        const [directive = ''] = /^\/\/#.*\n/.exec(chunk.code) ?? [];
        chunk.code = directive + minifySync(chunk.fileName, code, { module: true, compress: { target: TARGET } }).code;
      }
    },
  },
});
