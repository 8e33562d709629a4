import type { Plugin, Rolldown } from 'vite';
import { GAME_IDS } from '../src/games/catalog.ts';

type Group = readonly [name: string, holds: RegExp];

/**
 * Left alone, the bundler makes a file of each module that two screens share, and a level then takes 70 requests.
 * Each group here is one file, with all that it imports and no earlier group has taken.
 */
const GROUPS: readonly Group[] = [
  [
    'start',
    /\/src\/(site\/poster|elements\/(classroom|route|shell\/load-ahead)|input\/grid|engine\/(grid|game)|stage\/(art|framing))\.ts$/,
  ],
  ['lab', /\/src\/elements\/turtle-lab\.ts$/],
  ['level', /\/src\/elements\/level\/level-screen\.ts$/],
  ...GAME_IDS.map((id): Group => [id, new RegExp(`/src/games/${id}/(game|picture|controls)\\.ts$`)]),
  ['blockly', /\/blockly\/core\//],
  ['blocks', /\/blocks\/create-editor\.ts$|\/blockly\/msg\/en\.js$/],
  ['stage', /\/src\/stage\/create-stage\.ts$/],
  ...GAME_IDS.map((id): Group => [`${id}-view`, new RegExp(`/src/games/${id}/view\\.ts$`)]),
  ['icons', /\/node_modules\/lucide\//],
];

/** What the site's page asks for at once, the poster's first. Otherwise each would wait to be named by the one before. */
const PRELOADED = ['rolldown-runtime', GAME_IDS[0], 'lab', 'level'];

/** Chrome compiles these on another thread as they arrive, not function by function while a child waits. */
const COMPILED_AT_ONCE = ['lab', 'level', 'blockly', 'blocks'];

export function chunks(): Plugin {
  const groups = GROUPS.map(([name, test]): Rolldown.CodeSplittingGroup => ({ name, test }));
  return {
    name: 'chunks',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && COMPILED_AT_ONCE.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
    transformIndexHtml(_, { bundle = {}, path }) {
      if (path !== '/index.html') return [];
      const files = PRELOADED.flatMap((wanted) => Object.values(bundle).filter(({ name }) => name === wanted));
      return files.map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      }));
    },
  };
}
