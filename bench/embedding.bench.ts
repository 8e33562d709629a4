// A host page that adds a tag, plays it and removes it, again and again. Nothing may pile up.
import { launchBrowser, openPage, serveHost, serveSite, tagFor } from '../tests/journeys/browser.ts';
import { report } from './measure.ts';

/** Code is loaded in the first rounds, and that is kept. */
const WARM_UP = 10;
const ROUNDS = 50;
const hop = { version: 1, id: 'hop', game: 'turtle', boards: [['>~*']] };

// Machine code for hot functions would count as growth.
const [site, browser] = await Promise.all([serveSite(), launchBrowser(['--js-flags=--jitless'])]);
const { page } = await openPage(browser, (await serveHost(site, '')).url, { reducedMotion: 'reduce' });
const devTools = await page.context().newCDPSession(page);
await devTools.send('Performance.enable');

async function heldAfter(rounds: number): Promise<Record<string, number>> {
  await page.evaluate(
    async ([markup, count]) => {
      const main = document.querySelector('main')!;
      for (let round = 0; round < count; round++) {
        main.innerHTML = markup;
        const lab = main.querySelector('turtle-lab')!;
        // Under one key each tag would read the attempts of all before it.
        lab.storageKey = String(Math.random());
        lab.program = ['jump'];
        await lab.run();
        lab.remove();
      }
    },
    [tagFor(hop), rounds] as const,
  );
  for (let sweep = 0; sweep < 3; sweep++) {
    await page.waitForTimeout(1000);
    await page.requestGC();
  }
  const { metrics } = await devTools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

const before = await heldAfter(WARM_UP);
const after = await heldAfter(ROUNDS);
report(`the heap after ${ROUNDS} more tags`, after.JSHeapUsedSize / before.JSHeapUsedSize, 'times', { atMost: 1.03 });
report('DOM nodes left behind', after.Nodes - before.Nodes, 'nodes', { atMost: 0 });
report('listeners left behind', after.JSEventListeners - before.JSEventListeners, 'listeners', { atMost: 0 });

await browser.close();
await site.close();
