import { defineConfig } from 'vite';
import { curricula } from './curricula.ts';

/** The engine and the command, with their libraries bundled in. Native `libsql` cannot be, so it is a dependency. */
export default defineConfig({
  plugins: [curricula()],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'third-party-licences.md' },
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        engine: 'src/engine.ts',
        'no-tag': 'src/no-tag.ts',
        cli: 'src/node/cli/main.ts',
        'marking-worker': 'src/node/server/marking/worker.ts',
      },
    },
  },
});
