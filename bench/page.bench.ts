// The built site: what a level costs to load, and how still it keeps at rest.
import { gzipSync } from 'node:zlib';
import { launchBrowser, openPage, serveSite, whenReady } from '../tests/journeys/browser.ts';
import { report } from './measure.ts';

const REST_SECONDS = 5;

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const { page } = await openPage(browser, 'about:blank');
const bodies: Promise<Buffer>[] = [];
page.on('response', (response) => response.url().startsWith('http') && bodies.push(response.body()));

await page.goto(`${site.url}/#/level?id=garden-path`);
await page.locator('.blocklyFlyout .blocklyBlock').first().waitFor();
await whenReady(page);
const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
report('a turtle level, gzipped, everything counted', bytes / 1000, 'kB');

await page.evaluate(() => {
  const lab = document.querySelector('turtle-lab')!;
  lab.program = ['forward', 'forward', 'forward'];
  return lab.run();
});
await page.waitForTimeout(REST_SECONDS * 1000);
const devTools = await page.context().newCDPSession(page);
await devTools.send('Performance.enable');
const busySeconds = async (): Promise<number> =>
  (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
const before = await busySeconds();
await page.waitForTimeout(REST_SECONDS * 1000);
report('main thread at rest, after a win', (((await busySeconds()) - before) / REST_SECONDS) * 100, '%', { atMost: 2 });

await browser.close();
await site.close();
