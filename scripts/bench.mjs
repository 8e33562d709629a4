// Runs bench/*.bench.ts, each in a process of its own: `npm run bench [-- PART_OF_A_FILE_NAME...]`.
// They are bundled first, so that they measure the code as it ships.
import { execSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build, loadConfigFromFile } from 'vite';

const OUT = '.cache/bench';
const wanted = process.argv.slice(2);
const names = readdirSync('bench')
  .filter((file) => file.endsWith('.bench.ts') && (!wanted.length || wanted.some((part) => file.includes(part))))
  .map((file) => file.replace(/\.ts$/, ''));

execSync('npm run --silent build', { stdio: ['ignore', 'ignore', 'inherit'] });
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' }, 'build/node.config.ts');
await build({
  plugins: config.plugins,
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: { ssr: true, outDir: OUT, rolldownOptions: { input: names.map((name) => `bench/${name}.ts`) } },
});

for (const name of names) {
  console.log(`\n# ${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${OUT}/${name}.js`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
