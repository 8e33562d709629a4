import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, openPage, serveHost, serveSite, TABLET, tagFor, whenReady } from './browser.ts';
import { button, programOf, setProgram, speech } from './pupil.ts';

let browser, site;
beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serveSite()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.close()]));

const lane = (id, row) => ({ version: 1, id, game: 'turtle', title: id, task: `Task ${id}`, boards: [[row]] });
const course = {
  version: 1,
  id: 'lanes',
  lessons: [{ id: 'lesson', levels: [lane('short', '>*'), lane('long', `>${'.'.repeat(60)}*`)] }],
};

async function open(level) {
  const host = await serveHost(site, tagFor(course, `level="${level}"`));
  const { page } = await openPage(browser, host.url, { viewport: TABLET, hasTouch: true });
  await whenReady(page);
  return page;
}

/** Presses twice at one place. The events carry their own times, so a slow machine makes no difference. */
async function pressTwice(page, locator, device, { gapMs = 150, between } = {}) {
  const { x: left, y: top, width, height } = await locator.boundingBox();
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const clickCount of [1, 2]) {
    const at = { x: left + width / 2 + clickCount, y: top + height / 2 };
    const timestamp = (start + (clickCount - 1) * gapMs) / 1000;
    if (device === 'mouse')
      for (const type of ['mousePressed', 'mouseReleased'])
        await input.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount, timestamp });
    else {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    if (clickCount === 1) await between?.();
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

describe.each(['mouse', 'finger'])('a double tap by %s', (device) => {
  it('runs without pausing, and steps twice', async () => {
    const page = await open('long');
    const moment = () => page.getByRole('slider', { name: 'Timeline' }).inputValue();
    await setProgram(page, Array(61).fill('forward'));
    await pressTwice(page, button(page, 'Step'), device);
    await expect.poll(moment, { timeout: 20_000 }).toBe('2');
    await pressTwice(page, button(page, 'Run'), device, { between: () => button(page, 'Pause').waitFor() });
    expect(await button(page, 'Pause').count()).toBe(1);
  });

  it('on Next asks for no hint on the next level', async () => {
    const page = await open('short');
    await setProgram(page, ['forward']);
    await page.evaluate(() => document.querySelector('turtle-lab').run());
    const between = async () => {
      await page.getByText('Task long').waitFor();
      await whenReady(page);
      await button(page, 'Hint').evaluate((hint) => hint.addEventListener('click', () => (window.isAsked = true)));
    };
    await pressTwice(page, button(page, 'Next'), device, { between });
    expect([await page.evaluate(() => window.isAsked), await speech(page)]).toEqual([undefined, 'Task long']);
    expect(await programOf(page)).toEqual([]);
  });

  it('sets a breakpoint, and does not clear it again', async () => {
    const page = await open('short');
    await setProgram(page, ['forward']);
    const dot = page.locator('.lab-breakpoint').first();
    const unset = await dot.textContent();
    await pressTwice(page, dot, device);
    expect(await dot.textContent()).not.toBe(unset);
  });

  it('ticks a box once', async () => {
    const page = await open('short');
    await button(page, 'Settings').click();
    await pressTwice(page, page.getByText('High contrast'), device);
    expect(await page.getByLabel('High contrast').isChecked()).toBe(true);
  });
});

it('takes two taps a second apart, two clicks that are counted apart, and two presses of a key', async () => {
  const page = await open('long');
  const sound = page.getByRole('button', { name: /^Turn sound/ });
  await sound.evaluate((it) => it.addEventListener('click', () => (window.presses = (window.presses ?? 0) + 1)));
  await sound.click();
  await sound.click();
  await sound.press('Enter');
  await sound.press('Enter');
  await page.waitForTimeout(500);
  await pressTwice(page, sound, 'finger', { gapMs: 1000 });
  expect(await page.evaluate(() => window.presses)).toBe(6);
});
