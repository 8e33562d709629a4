import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, it } from 'vitest';
import { layers } from '../../../build/lint/layers.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { project: { rules: { layers } } },
  rules: { 'project/layers': 'error' },
};
const faults = (file, code) => new Linter().verify(code, config, file).map(({ message }) => message.split('. ')[0]);

it.each([
  ['src/player/level/a.ts', "import '../../core/engine/run.ts'"],
  ['src/core/engine/a.ts', "import '../language/tree.ts'"],
  ['src/games/dial/art/a.ts', "import '../../contracts/hand-controls.ts'"],
  ['src/features/teacher/live/a.ts', "import '../gradebook/grid.ts'"],
  ['src/app/frame.ts', "import './tag/turtle-lab.ts'"],
  ['src/engine.ts', "import './data/curriculum/read-file.ts'"],
])('lets %s say %s', (file, code) => expect(faults(file, code)).toEqual([]));

it.each([
  ['src/core/engine/a.ts', "import '../../ui/kit/modal.ts'", 'core/engine may not import ui/kit'],
  ['src/core/text/a.ts', "import type { A } from '../engine/run.ts'", 'core/text may not import core/engine'],
  ['src/features/home/a.ts', "import('../level/level-screen.ts')", 'features/home may not import features/level'],
  ['src/games/dial/a.ts', "export * from '../turtle/game.ts'", 'games/dial may not import games/turtle'],
  ['src/node/cli/a.ts', "type A = import('../../ui/kit/modal.ts').A", 'node/cli may not import ui/kit'],
  ['src/stage/a.ts', "import '../../blocks/editor.ts'", 'stage may not import blocks'],
  ['src/ui/kit/a.ts', "import '../../engine.ts'", 'ui/kit may not import src'],
  ['src/helpers/a.ts', '', 'helpers has no place in the order of layers'],
  ['src/core/misc/a.ts', '', 'core/misc has no place in the order of layers'],
])('stops %s from saying %s', (file, code, fault) => expect(faults(file, code)).toEqual([fault]));
