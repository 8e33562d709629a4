// Neon Pipes at its busiest: two players, and waves of sixteen enemies.
import { TICKS_A_SECOND, type Input } from '../src/engine/game.ts';
import { handDriver } from '../src/engine/hand-driver.ts';
import { Dice } from '../src/engine/random.ts';
import { Trace } from '../src/engine/trace.ts';
import { arena } from '../src/games/pipes/arena.ts';
import { game } from '../src/games/pipes/game.ts';
import { launchBrowser, openPage, serveHost, serveSite, TABLET, tagFor, whenReady } from '../tests/journeys/browser.ts';
import { frameTimes, reportFrames } from './frames.ts';
import { medianMs, percentile, report, retainedMb } from './measure.ts';

const TEN_MINUTES = 600 * TICKS_A_SECOND;
const FRAME_MS = 1000 / TICKS_A_SECOND;

const freePlay = arena(2, 1);
const board = { ...game.readBoard(freePlay.boards[0]), firstWave: 14, lives: 99 };
// Players who mash buttons need more lives than a board may give to last ten minutes.
const start = { ...game.start(board, freePlay), lives: 1000 };

function mashing(): Input[] {
  const dice = new Dice(1);
  const inputs: Input[] = [];
  while (inputs.length < TEN_MINUTES) {
    const held = game.buttons.filter(() => dice.roll(2));
    // A list of its own for each tick, as live play may keep.
    for (let ticks = 5 + dice.roll(30); ticks > 0; ticks--) inputs.push([...held]);
  }
  return inputs.slice(0, TEN_MINUTES);
}

const play = (inputs: readonly Input[]): Trace => new Trace(handDriver(game, start, inputs, 'recorded')).extend();

const [trace, megabytes] = retainedMb(() => play(mashing()));
report('minutes played', trace.lastIndex / TICKS_A_SECOND / 60, 'min', { atLeast: 10 });
const inputs = mashing();
report('simulation', (TEN_MINUTES * FRAME_MS) / medianMs(() => play(inputs), 3), 'times real time', { atLeast: 500 });
report('ten minutes kept for rewinding', megabytes, 'MB', { atMost: 20 });

const dice = new Dice(2);
const seeks = Array.from({ length: 1000 }, () => {
  const began = performance.now();
  trace.at(dice.roll(TEN_MINUTES));
  return performance.now() - began;
});
report('rewind to any moment, slowest 1%', percentile(seeks, 99) / FRAME_MS, 'frames', { atMost: 2 });

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const host = await serveHost(site, tagFor({ ...freePlay, boards: [board] }));
const { page } = await openPage(browser, host.url, { viewport: TABLET });
await whenReady(page);
await page.getByRole('button', { name: 'Got it' }).click();
await page.getByRole('application').focus();

/** Both players run about and jump, for a second a round. */
async function runAbout(rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    const keys = [dice.pick(['j', 'l']), dice.pick(['a', 'd']), 'c', 'w'];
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
