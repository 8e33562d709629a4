import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const MESSAGES = normalizePath(dirname(createRequire(import.meta.url).resolve('blockly/msg/en')));

/** Loads Blockly's published files, unchanged. They are UMD scripts, which need two things of a bundler. */
export const loadBlockly = (): Plugin => ({
  name: 'load-blockly',
  config: () => ({
    // In a host page that uses RequireJS, as Moodle's do, they would hand themselves to it and not to us.
    define: { 'define.amd': 'undefined' },
    // The module that is published round each script of messages lists all their names again, in 8 kB.
    resolve: {
      alias: [{ find: /^blockly\/msg\/(.+)/, replacement: `${MESSAGES}/$1.js` }],
    },
  }),
});
