import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, openPage, PHONE, serveHost, serveSite, tagFor, whenReady } from './browser.ts';
import { button, dragBlock, isInReach, programOf, setProgram, speech } from './pupil.ts';

let browser, site;
beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serveSite()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.close()]));

const lawn = { version: 1, id: 'lawn', game: 'turtle', boards: [['>..*']], blocks: ['forward', 'left'], par: 3 };
const yard = { version: 1, id: 'yard', game: 'sokoban', byHand: true, boards: [['#######', '#@$ . #', '#######']] };
const WORKER = '**/client-*.js';

async function open(level, options) {
  const opened = await openPage(browser, (await serveHost(site, tagFor(level))).url, options);
  await whenReady(opened.page);
  return opened;
}

const says = (page, words) => expect.poll(() => speech(page), { timeout: 60_000 }).toMatch(words);
const run = (page) => page.evaluate(() => document.querySelector('turtle-lab').run());

async function hint(page, words) {
  await button(page, 'Hint').click();
  await says(page, words);
}

const closeRules = (page) => page.getByRole('dialog').getByRole('button').click();

const hintsRecorded = (page) =>
  page
    .locator('turtle-blocks-player')
    .evaluate((player) => player.lab.progress.attemptsAt(player.address).map(({ hints }) => hints));

describe('a pupil who is stuck', () => {
  it('is led through three steps on a phone, makes the edit, and wins with every star', async () => {
    const { page, errors } = await open(lawn, { viewport: PHONE });
    await setProgram(page, ['forward', 'forward']);
    expect(await isInReach(page, button(page, 'Hint'))).toBe(true);
    await hint(page, /Good so far/);
    await page.locator('.lab-hint-ring').waitFor();
    await hint(page, /A block is missing/);
    await hint(page, /Put “forward” at the end/);
    await page.locator('.lab-ghost').waitFor();
    expect(await button(page, 'Hint').isDisabled()).toBe(true);
    expect(await programOf(page)).toEqual(['forward', 'forward']);

    await dragBlock(page, 'forward');
    await says(page, /That’s it/);
    expect(await page.locator('.lab-ghost').count()).toBe(0);
    await run(page);
    await expect.poll(() => page.locator('.speech .earned').count(), { timeout: 60_000 }).toBe(3);
    await run(page);
    expect(await hintsRecorded(page)).toEqual([1, 0]);
    expect(errors).toEqual([]);
  });

  it('is offered a hint after the third failed run', async () => {
    const { page } = await open(lawn);
    await setProgram(page, ['left']);
    await run(page);
    await run(page);
    await says(page, /to the gem\.$/);
    await run(page);
    await says(page, /Would you like a hint/);
  });

  it('sees a wait, which an edit ends, and can ask again', async () => {
    const { page } = await open(lawn);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(WORKER, (route) => held.then(() => route.continue()));
    await hint(page, /Let me think/);
    await setProgram(page, ['forward', 'forward']);
    await expect.poll(() => speech(page), { timeout: 60_000 }).not.toMatch(/Let me think/);
    release();
    await hint(page, /Good so far/);
  });

  it('is told when a hint cannot load', async () => {
    const { page } = await open(lawn);
    await page.route(WORKER, (route) => route.abort());
    await hint(page, /did not load/);
  });
});

describe('a pupil who plays by hand', () => {
  it('gets one move after another', async () => {
    const { page } = await open(yard);
    await closeRules(page);
    for (let move = 0; move < 2; move++) {
      await hint(page, /^Try “.+” next/);
      await page.keyboard.press('ArrowRight');
    }
    await page.locator('.speech.happy').waitFor();
  });

  it('is taken back from a position that is lost', async () => {
    const { page } = await open({ ...yard, boards: [['######', '#.   #', '# @$ #', '#    #', '######']] });
    await closeRules(page);
    await page.locator('turtle-stage').press('ArrowRight');
    await hint(page, /Go back to the start/);
    await button(page, 'Go back').click();
    await hint(page, /^Try “.+” next/);
  });
});
