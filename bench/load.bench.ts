// A first visit to a level, beside a bare page of Lit and Blockly.
import { build } from 'vite';
import { launchBrowser } from '../tests/journeys/browser.ts';
import { coldLoad, serveGzipped } from './cold-load.ts';
import { percentile, report } from './measure.ts';

const ROUNDS = 7;
const LEVEL = 'garden-path';

const BLOCK = '.blocklyFlyout .blocklyBlock';
const PLAYER = ['turtle-lab', 'turtle-level', '.player'];
const IN_LAB = {
  task: [...PLAYER, '.speech'],
  picture: [...PLAYER, 'turtle-stage', 'img'],
  block: [...PLAYER, 'turtle-blocks', BLOCK],
  playable: [...PLAYER, '.playback:enabled'],
};
const ON_SITE = { ...IN_LAB, task: ['.poster p'], picture: ['.poster img'] };
const HOST_PAGE = `<!doctype html><script type="module" src="turtle-lab.js"></script><turtle-lab level="${LEVEL}"></turtle-lab>`;

await build({
  configFile: false,
  root: 'bench/bare-page',
  logLevel: 'error',
  build: { outDir: '../../.cache/bare-page', emptyOutDir: true },
});
const [bare, site] = [await serveGzipped('.cache/bare-page'), await serveGzipped('dist', { 'host.html': HOST_PAGE })];
const browser = await launchBrowser();

// The pages take turns, so that a busy moment of the machine falls on all alike.
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push({
    bare: await coldLoad(browser, bare, { block: ['bare-editor', BLOCK] }),
    site: await coldLoad(browser, `${site}/#/level?id=${LEVEL}`, ON_SITE),
    tag: await coldLoad(browser, `${site}/host.html`, IN_LAB),
  });
}
await browser.close();

const median = (times: number[]): number => percentile(times, 50);
const baseline = median(rounds.map(({ bare }) => bare.block));
report('the bare page, to a draggable block', baseline, 'ms');
for (const [page, name] of [
  ['site', 'a level of the site'],
  ['tag', 'a tag in a host page'],
] as const) {
  const times = rounds.map((round) => round[page]);
  const share = (of: (time: (typeof times)[number]) => number): number => median(times.map(of)) / baseline;
  const held = (atMost: number): { atMost?: number } => (page === 'site' ? { atMost } : {});
  const toPicture = share(({ task, picture }) => Math.max(task, picture));
  report(`${name}, to the task and a still picture`, toPicture, 'times that', held(0.45));
  report(
    `${name}, to a draggable block`,
    share(({ block }) => block),
    'times that',
    held(1.15),
  );
  report(
    `${name}, to Run`,
    share(({ playable }) => playable),
    'times that',
  );
}
