import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = `${dirname(createRequire(import.meta.url).resolve('phaser/package.json')).replaceAll('\\', '/')}/src/`;

/** Phaser's own build replaces `typeof FLAG` with true or false. This one is on, and the rest are off. */
const FLAG_ON = 'CANVAS_RENDERER';
const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g;

/** The bundler follows a `require` even where it can never run, so these are cut out by name. */
const UNUSED = /require\('[^']*(WebGLRenderer|\/webgl\/[^']*|\/sound\/SoundManagerCreator)'\)/g;

const setFlags = {
  name: 'trim-phaser-source',
  transform: {
    filter: { id: /phaser[\\/]src[\\/]/ },
    handler: (code: string) => ({
      code: code.replace(FLAGS, (_, flag) => String(flag === FLAG_ON)).replace(UNUSED, 'null'),
      map: null,
    }),
  },
};

/** Lets src/stage/phaser.ts import Phaser's source files, and builds them for the canvas renderer alone. */
export const trimPhaser = (): Plugin => ({
  ...setFlags,
  config: () => ({
    resolve: { alias: [{ find: /^phaser\/src\//, replacement: SOURCE }] },
    optimizeDeps: { rolldownOptions: { plugins: [setFlags] } },
  }),
});
