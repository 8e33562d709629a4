import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { run } from '../../dist/node/engine.js';
import { launchBrowser, openPage, PHONE, serveHost, serveSite, tagFor, whenReady } from './browser.ts';
import { button } from './pupil.ts';

let browser, site;
beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serveSite()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.close()]));

const moment = async (page) => Number(await page.getByRole('slider', { name: 'Timeline' }).inputValue());

async function open(url, options) {
  const opened = await openPage(browser, url, options);
  await whenReady(opened.page);
  await button(opened.page, 'Got it!').click();
  return opened;
}

describe('a game of turns', () => {
  const jetty = { version: 1, id: 'jetty', game: 'sokoban', byHand: true, boards: [['#######', '#@ $ .#', '#######']] };
  const status = (page) => page.locator('.status').innerText();

  it('is played by keys, undone, kept through a reload, and marked by its recording', async () => {
    const { page } = await open((await serveHost(site, tagFor(jetty))).url);
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
    await expect.poll(() => status(page)).toMatch(/2 moves.*1 push/);
    await page.reload();
    await expect.poll(() => status(page)).toMatch(/2 moves.*1 push/);
    const heard = page.evaluate(
      () => new Promise((hear) => document.addEventListener('turtle-result', ({ detail }) => hear(detail))),
    );
    await page.locator('turtle-touch-pad .east').click();
    const { program, level, ...result } = await heard;
    expect([program, result]).toEqual([{ presses: 'east*3' }, run(jetty, program)]);
  });

  it('takes a swipe, and a pasted solution', async () => {
    const { page } = await open((await serveHost(site, tagFor(jetty))).url, { viewport: PHONE, hasTouch: true });
    const touch = await page.context().newCDPSession(page);
    for (const [type, x] of [['touchStart', 100], ['touchMove', 160], ['touchMove', 220], ['touchEnd']]) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 250 }] : [] });
    }
    await expect.poll(() => status(page)).toMatch(/1 move/);
    await page.getByRole('button', { name: /LURD/ }).click();
    expect(await page.getByRole('textbox').inputValue()).toBe('r');
    await page.getByRole('textbox').fill('rRR');
    await button(page, 'Play these moves').click();
    await page.getByRole('img', { name: '3 stars of 3' }).waitFor();
  });

  it('opens a collection as a course, and names the one board that is broken', async () => {
    const { page } = await openPage(browser, site.url);
    const buffer = Buffer.from('Broken\n#####\n# $.#\n#####\n\nFirst\n#####\n#@$.#\n#####\n\nSecond\n6#|#@-$.#|6#\n');
    await page.locator('input[type=file]').setInputFiles({ name: 'ours.xsb', mimeType: 'text/plain', buffer });
    await page
      .getByRole('alert')
      .getByText(/Broken/)
      .waitFor();
    await page.locator('turtle-course-map').getByRole('button', { name: 'Second' }).click();
    await button(page, 'Got it!').click();
    await page.reload();
    await page.getByRole('heading', { name: 'Second' }).waitFor();
  });
});

describe('a game of ticks', () => {
  const freePlay = async (options) => {
    const { page } = await openPage(browser, site.url, options);
    await button(page, 'Free play').click();
    await page.getByRole('region', { name: 'Neon Pipes' }).getByRole('button', { name: 'One player' }).click();
    await whenReady(page);
    // The card of rules has the keys until it is closed.
    await page.keyboard.press('l');
    await page.keyboard.press('Escape');
    await button(page, 'Got it!').waitFor({ state: 'detached' });
    expect(await moment(page)).toBe(0);
    return page;
  };

  it('starts at a key, pauses when it loses the focus, steps a tick, rewinds and carries on', async () => {
    const page = await freePlay();
    await page.keyboard.down('l');
    await expect.poll(() => moment(page)).toBeGreaterThan(90);
    await page.keyboard.up('l');
    await button(page, 'Settings').focus();
    await button(page, 'Play').waitFor();
    const paused = await moment(page);
    await button(page, 'Step').click();
    await expect.poll(() => moment(page)).toBe(paused + 1);
    await page.keyboard.press('Backspace');
    await expect.poll(() => moment(page)).toBe(paused + 1 - 60);
    await page.keyboard.press('j');
    await expect.poll(() => moment(page)).toBeGreaterThan(paused + 1);
  });

  it('says what to aim for in free play, and offers no hint', async () => {
    const page = await freePlay();
    expect(await page.locator('.speech').innerText()).toMatch(/^\s*Flip the enemies/);
    expect(await page.locator('turtle-hint-button').count()).toBe(0);
  });

  it.each([1024, 700])('fits the word Pause in its button, or leaves it out, %i pixels wide', async (width) => {
    const page = await freePlay({ viewport: { width, height: width * 0.75 } });
    await page.keyboard.press('l');
    const pause = button(page, 'Pause');
    const [outer, word] = [await pause.boundingBox(), await pause.getByText('Pause').boundingBox()];
    expect(word.x).toBeGreaterThan(outer.x);
    expect(word.x + word.width).toBeLessThan(outer.x + outer.width - 4);
  });

  it('gives each of two players a pad with their own name and colour', async () => {
    const { page } = await open(`${site.url}/#/arcade?game=pipes&mode=two-players`);
    const colourOf = (name) =>
      page
        .getByRole('group', { name })
        .locator('.action')
        .evaluate((jump) => getComputedStyle(jump).backgroundColor);
    expect(await colourOf('Blip')).not.toBe(await colourOf('Bloop'));
  });

  it('starts at a button of a gamepad', async () => {
    const page = await freePlay();
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ axes: [0, 0], buttons: [{ pressed: true }] }];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await expect.poll(() => moment(page)).toBeGreaterThan(10);
  });

  it('starts at a touch of the pad', async () => {
    const page = await freePlay({ viewport: PHONE, hasTouch: true });
    await page.locator('turtle-touch-pad .action').tap();
    await expect.poll(() => moment(page)).toBeGreaterThan(30);
  });
});
