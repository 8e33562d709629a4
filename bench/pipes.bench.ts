// Neon Pipes at its busiest: two players, and waves of sixteen enemies.
import type { Input } from '../src/core/engine/game.ts';
import { Random } from '../src/core/engine/random.ts';
import { arena } from '../src/games/pipes/arena.ts';
import { game } from '../src/games/pipes/game.ts';
import { launchBrowser, openPage, serveHost, serveSite, TABLET, tagFor, whenReady } from '../tests/journeys/browser.ts';
import { frameTimes, reportFrames } from './frames.ts';
import { reportRewind, TEN_MINUTES } from './rewind.ts';

const freePlay = arena(2, 1);
const board = { ...game.readBoard(freePlay.boards[0]), firstWave: 14, lives: 99 };
// Players who mash buttons need more lives than a board may give to last ten minutes.
const start = { ...game.start(board, freePlay), lives: 1000 };

function mashing(): Input[] {
  const random = new Random(1);
  const inputs: Input[] = [];
  while (inputs.length < TEN_MINUTES) {
    const held = game.buttons.filter(() => random.roll(2));
    for (let ticks = 5 + random.roll(30); ticks > 0; ticks--) inputs.push(held);
  }
  return inputs.slice(0, TEN_MINUTES);
}

reportRewind(game, start, mashing());

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const host = await serveHost(site, tagFor({ ...freePlay, boards: [board] }));
const { page } = await openPage(browser, host.url, { viewport: TABLET });
await whenReady(page);
await page.getByRole('button', { name: 'Got it' }).click();
await page.getByRole('application').focus();

const random = new Random(2);

/** Both players run about and jump, for a second a round. */
async function runAbout(rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    const keys = [random.pick(['j', 'l']), random.pick(['a', 'd']), 'c', 'w'];
    for (const key of keys) await page.keyboard.down(key);
    await page.waitForTimeout(1000);
    for (const key of keys) await page.keyboard.up(key);
  }
}

// The stage has to fill with enemies first.
await runAbout(15);
reportFrames('play by hand', await frameTimes(page, () => runAbout(12)));
await browser.close();
await Promise.all([host.close(), site.close()]);
