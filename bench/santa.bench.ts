// Santa's Round in a town of 20 by 20, with presents delivered all night.
import { game } from '../src/games/santa/game.ts';
import { planTown } from '../src/games/santa/town-plan.ts';
import { launchBrowser, openPage, serveHost, serveSite, TABLET, tagFor, whenReady } from '../tests/journeys/browser.ts';
import { playSanta } from '../tests/unit/games/santa/player.ts';
import { frameTimes, reportFrames } from './frames.ts';
import { reportRewind, TEN_MINUTES } from './rewind.ts';

const board = { ...planTown(1), seconds: 600 };
const level = { version: 1, id: 'bench', game: 'santa', byHand: true, boards: [board] };
const start = game.start(board, level);

reportRewind(game, start, playSanta(start, TEN_MINUTES));

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const host = await serveHost(site, tagFor(level));
const { page } = await openPage(browser, host.url, { viewport: TABLET });
await whenReady(page);
await page.getByRole('button', { name: 'Got it' }).click();
await page.getByRole('application').focus();

/** Slides along the walls and round the town, holding each pair of keys for a second. */
async function runAbout(laps: number): Promise<void> {
  const ways = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
  for (let leg = 0; leg < laps * ways.length; leg++) {
    const keys = [ways[leg % ways.length], ways[(leg + 1) % ways.length]];
    for (const key of keys) await page.keyboard.down(key);
    await page.waitForTimeout(1000);
    for (const key of keys) await page.keyboard.up(key);
  }
}

await runAbout(1);
reportFrames('play by hand', await frameTimes(page, () => runAbout(3)));
await browser.close();
await Promise.all([host.close(), site.close()]);
