import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = `${dirname(createRequire(import.meta.url).resolve('phaser/package.json')).replaceAll('\\', '/')}/src/`;

/** Phaser's own build replaces `typeof FLAG` with true or false. This one is on, and the rest are off. */
const FLAG_ON = 'CANVAS_RENDERER';
const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g;

const NOTHING = '(function () {})';

/** Modules that Phaser always requires and we never use, each with the least that can stand in for it. */
const STAND_INS: [required: RegExp, standIn: string][] = [
  [/WebGLRenderer$|\/webgl\/|\/(SoundManagerCreator|AnimationManager|DynamicTexture|DebugHeader)$/, NOTHING],
  // It would listen to the host page's window.
  [/\/InputManager$/, NOTHING],
  // Their probes open a WebGL context, and write to the host page's `navigator`.
  [/\/device$/, '{ os: {}, browser: { es2019: true }, features: {}, input: {}, fullscreen: {} }'],
  [/\/device\/(Canvas)?Features$/, '{ canvas: true, supportNewBlendModes: true }'],
  // The one that every game makes would keep that game in memory for ever, through the pool of canvases.
  [/\/TileSprite$/, '(class { setOrigin() {} })'],
  [/\/FilterList$/, '(class { destroy() {} })'],
  [/^[./]+\/math\/?$/, `{ RandomDataGenerator: ${NOTHING} }`],
  // Art is baked on canvases, never read from an atlas, and our own camera does all the moving.
  [/^\.\/parsers$/, "{ Image: require('./parsers/Image'), Canvas: require('./parsers/Canvas') }"],
  [
    /^\.\/effects$/,
    'new Proxy({}, { get: () => class { reset() {} update() {} preRender() {} postRenderCanvas() {} destroy() {} } })',
  ],
  [/\/PathFollower$/, '{}'],
];

const trim = (code: string): string =>
  code
    .replace(FLAGS, (_, flag) => String(flag === FLAG_ON))
    .replace(/require\('([^']+)'\)/g, (call, path) => STAND_INS.find(([unused]) => unused.test(path))?.[1] ?? call);

const trimSource = {
  name: 'trim-phaser',
  transform: { filter: { id: /phaser[\\/]src[\\/]/ }, handler: (code: string) => ({ code: trim(code), map: null }) },
};

/** Lets src/stage/phaser.ts import Phaser's source files, and builds them for the canvas renderer alone. */
export const trimPhaser = (): Plugin => ({
  ...trimSource,
  config: () => ({
    resolve: { alias: [{ find: /^phaser\/src\//, replacement: SOURCE }] },
    optimizeDeps: { rolldownOptions: { plugins: [trimSource] } },
  }),
});
