import { build } from 'vite';
import { expect, it } from 'vitest';
import { chunks } from '../../../build/chunks.ts';
import { requireMatches } from '../../../build/patterns.ts';
import { preloadInPlace } from '../../../build/preload-in-place.ts';
import { pupilFiles } from '../../../build/pupil-files.ts';
import { serviceWorker } from '../../../build/service-worker.ts';
import { trimPhaser } from '../../../build/trim-phaser.ts';

const bundle = (input, plugin) =>
  build({
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    build: { write: false, rolldownOptions: { input } },
  });

it('names the patterns that match nothing, and only those', () => {
  expect(() => requireMatches([/a/, /x/, 'b', 'bc'], ['a', 'bc'], 'module')).toThrow('No module matches /x/ or b.');
});

it.each([
  ['a module of a chunk is gone', chunks(), /No module matches .*poster/],
  ['no chunk lists what it preloads', preloadInPlace(), /No chunk matches .*mapDeps/],
  ['an entry is gone', pupilFiles('scorm'), /No entry matches scorm/],
  ['a folder that pupils do without is gone', serviceWorker('limits'), /No module matches .*teacher/],
])('fails the build when %s', (_, plugin, message) =>
  expect(bundle('src/core/input/limits.ts', plugin)).rejects.toThrow(message),
);

it('fails the build when Phaser no longer has what is trimmed from it', () =>
  expect(bundle('node_modules/phaser/src/utils/NOOP.js', trimPhaser())).rejects.toThrow(/No flag in Phaser matches/));
