// The published files, in a folder outside the checkout with none of our tools in it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchBrowser, openPage, whenReady } from './browser.ts';
import { button, programOf, speech } from './pupil.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const app = mkdtempSync(join(tmpdir(), 'turtle-lab-app-'));
const installed = (path) => join(app, 'node_modules/turtle-lab', path);
const hop = { version: 1, id: 'hop', game: 'turtle', boards: [['>~*']] };
const asApp = { root: app, configFile: false, logLevel: 'error' };

let browser;
beforeAll(async () => {
  cpSync('tests/journeys/react-app', app, { recursive: true });
  for (const path of ['package.json', ...manifest.files]) cpSync(path, installed(path), { recursive: true });
  for (const folder of ['public', 'node_modules/@types']) mkdirSync(join(app, folder));
  for (const name of [...Object.keys(manifest.dependencies), 'react', 'react-dom', '@types/react'])
    symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name), 'junction');
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(app, 'public/hop.json'), JSON.stringify(hop));
  browser = await launchBrowser();
});
afterAll(async () => (await browser.close(), rmSync(app, { recursive: true })));

function node(...words) {
  const { stdout, stderr } = spawnSync(process.execPath, words, { cwd: app, encoding: 'utf8' });
  return stdout + stderr;
}
const typeErrorsIn = (file, ...options) =>
  node(resolve('node_modules/typescript/bin/tsc'), '--noEmit', '--strict', ...options, file);

it('runs the engine, and lets a server import the tag while it renders a page', () => {
  const code = `import 'turtle-lab'; import { run } from 'turtle-lab/engine';
    console.log(run(${JSON.stringify(hop)}, ['jump']).outcome)`;
  expect(node('--input-type=module', '-e', code)).toBe('win\n');
});

it('has types for the engine that need neither a browser nor a library', () => {
  const code = `import { generateMaze, run } from 'turtle-lab/engine';
    const blocks: number = run(generateMaze({ width: 5, height: 5, seed: 1 }), ['left']).blocks;
    // @ts-expect-error
    run({}, []);`;
  writeFileSync(join(app, 'script.ts'), code);
  expect(typeErrorsIn('script.ts', '--module', 'nodenext', '--lib', 'es2022')).toBe('');
});

it('has types for the tag, its events and its JSX', () =>
  expect(typeErrorsIn('app.tsx', '--module', 'preserve', '--jsx', 'react-jsx')).toBe(''));

it('ships the licences of what it bundles', () => {
  const licences = (folder) => readFileSync(installed(`${folder}/third-party-licences.md`), 'utf8');
  for (const name of ['blockly', 'phaser', 'lit', '@fontsource/nunito'])
    expect(licences('dist')).toContain(`## ${name} `);
  expect(licences('dist/node')).toContain('## hono ');
});

it('serves its site', async () => {
  const server = spawn(process.execPath, [installed(manifest.bin['turtle-lab']), 'serve', '--port', '0'], { cwd: app });
  onTestFinished(() => (server.kill(), once(server, 'exit')));
  let said = '';
  server.stdout.on('data', (words) => (said += words));
  await expect.poll(() => said).toMatch(/127\.0\.0\.1:\d+/);
  const { page, errors } = await openPage(browser, `http://${/127\.0\.0\.1:\d+/.exec(said)}`);
  await whenReady(page);
  expect([await button(page, 'Join your class').count(), errors]).toEqual([1, []]);
});

it.each([
  ['built', async () => (await build(asApp), preview({ ...asApp, preview: { host: '127.0.0.1', port: 0 } }))],
  ['in development', async () => (await createServer({ ...asApp, server: { host: '127.0.0.1', port: 0 } })).listen()],
])('works in a React app that Vite has %s, with its chunks, worker and font', async (_, serve) => {
  const server = await serve();
  onTestFinished(() => server.close());
  const { page, errors } = await openPage(browser, 'about:blank');
  // Vite answers with the app's page for a file that it lacks.
  page.on('response', (response) => {
    const isMissing = !response.ok() || response.headers()['content-type']?.includes('html');
    if (isMissing && /\.(js|woff2)$/.test(response.url())) errors.push(response.url());
  });
  await page.goto(server.resolvedUrls.local[0]);
  await whenReady(page);
  expect(await programOf(page)).toEqual(['left']);
  const task = await speech(page);
  await button(page, 'Hint').click();
  await expect.poll(() => speech(page)).toMatch(/block/);
  expect(await speech(page)).not.toBe(task);

  await button(page, 'Show the answer').click();
  await button(page, 'Try it').click();
  await expect.poll(() => page.locator('output').innerText()).toBe('win at hop');
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect([fonts, errors]).toEqual([['loaded', 'unloaded'], []]);
});
