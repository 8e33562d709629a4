import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, posix } from 'node:path';
import { normalizePath, transformWithOxc, type Plugin } from 'vite';

const require = createRequire(import.meta.url);
/** The sources are named as if they lay in the package, which is how its licence comes to be listed. */
const PACKAGE = `${normalizePath(dirname(require.resolve('blockly')))}/`;

/** Features that the editor never turns on. Their classes are left empty, so that `instanceof` still answers. */
const LEFT_OUT = [
  /^core\/renderers\/(geras|thrasos)\//,
  /^core\/(toolbox|bubbles|comments)\//,
  /^core\/icons\/(comment|mutator|warning)_icon\b/,
  /^core\/events\/events_(comment_|bubble_open|toolbox_item_select|trashcan_open)/,
  /^core\/(serialization\/workspace_comments|clipboard\/workspace_comment_paster)\b/,
  /^core\/field_(variable|number|checkbox|label_serializable)\b/,
  /^core\/(trashcan|zoom_controls|procedures|variables_dynamic|generator|contextmenu_items)\b/,
];

/** Blockly's own compiler options: a field with no value is a type, and must not hide what a base class has set. */
const AS_BLOCKLY_COMPILES = {
  tsconfig: false,
  target: 'es2020',
  assumptions: { setPublicClassFields: true },
  typescript: { removeClassFieldsWithoutInitializer: true },
  sourcemap: false,
};

/** The package holds its TypeScript only inside its source map. A file of nothing but types is not there. */
function readSources(): Map<string, string | null> {
  const map = JSON.parse(readFileSync(`${PACKAGE}blockly_compressed.js.map`, 'utf8')) as {
    sources: string[];
    sourcesContent: (string | null)[];
  };
  return new Map(map.sources.map((path, index) => [path.replace(/\.ts$/, '.js'), map.sourcesContent[index]!]));
}

const emptied = (source: string): string =>
  [...source.matchAll(/^export (?:abstract )?class (\w+)/gm)].map(([, name]) => `export class ${name} {}`).join('\n');

/** Of Blockly's messages, those that the code which is left can name. Most are for blocks that we do not use. */
function trimMessages(path: string, code: string): string {
  const messages = require(PACKAGE + path) as Record<string, string>;
  const words = new Set(code.match(/\b[A-Z][A-Z\d_]+\b/g)!.map((word) => word.replace(/^BKY_/, '')));
  const named = Object.entries(messages).filter(([key]) => words.has(key));
  return named.map(([key, text]) => `export const ${key} = ${JSON.stringify(text)};`).join('\n');
}

/** Builds `blockly/core` from its source, where its own bundle is ES5 in one piece that no bundler can shake. */
export function trimBlockly(): Plugin {
  const sources = readSources();
  const isKept = (path: string): boolean => !LEFT_OUT.some((pattern) => pattern.test(path));
  return {
    name: 'trim-blockly',
    enforce: 'pre',
    apply: 'build',
    // Compiled one by one, the files still pass on each other's types, and the functions of those left out.
    config: () => ({ build: { rolldownOptions: { shimMissingExports: true } } }),
    onLog: (_, { code, message }) => !(code === 'SHIMMED_EXPORT' && message.includes('/blockly/core/')),
    resolveId(id, importer) {
      if (id === 'blockly/core') return `${PACKAGE}core/blockly.js`;
      if (id.startsWith('blockly/msg/')) return `${PACKAGE}msg/${posix.basename(id)}.js`;
      return importer?.startsWith(PACKAGE) && id.startsWith('.') ? posix.join(posix.dirname(importer), id) : null;
    },
    load: {
      filter: { id: /\/node_modules\/blockly\// },
      async handler(id) {
        const path = id.slice(PACKAGE.length);
        if (path.startsWith('msg/')) {
          const kept = [...sources].flatMap(([name, source]) => (isKept(name) ? [source] : []));
          return trimMessages(path, kept.join());
        }
        const source = sources.get(path) ?? '';
        if (!isKept(path)) return `${emptied(source)}\nexport {};`;
        return `${(await transformWithOxc(source, 'blockly.ts', AS_BLOCKLY_COMPILES)).code}\nexport {};`;
      },
    },
  };
}
