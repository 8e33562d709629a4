import { afterAll, beforeAll, expect, it } from 'vitest';
import { forward, left, polygon, repeat } from '../unit/games/pen/draw.ts';
import { launchBrowser, openPage, PHONE, serveHost, serveSite, tagFor, whenReady } from './browser.ts';

let site, browser;
beforeAll(async () => ([site, browser] = await Promise.all([serveSite(), launchBrowser()])));
afterAll(() => Promise.all([browser.close(), site.close()]));

async function open(board, options = {}) {
  const host = await serveHost(site, tagFor({ version: 1, id: 'try', game: 'pen', boards: [board] }));
  const { page, errors } = await openPage(browser, host.url, options);
  await whenReady(page);
  for (let press = 0; press < 4; press++) await page.getByRole('button', { name: /^Speed/ }).click();
  const run = (program) =>
    page.evaluate((program) => Object.assign(document.querySelector('turtle-lab'), { program }).run(), program);
  return { page, errors, run };
}

/** How many pixels of the stage are in the pen's blue. */
const inkOn = (page) =>
  page.locator('turtle-stage canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red < 60 && data[at + 2] > 200).length;
  });

it('lets a child measure the picture by finger and by keys, miss it, and then draw it', async () => {
  const picture = [forward(120), left(120), forward(60)];
  const { page, errors, run } = await open({ picture }, { viewport: PHONE, hasTouch: true });
  const reading = () => page.locator('turtle-stage span[aria-live]').textContent();
  await page.getByRole('button', { name: 'Ruler' }).tap();
  await expect.poll(reading).toMatch(/^120 long/);
  const { x, y, width, height } = await page.locator('turtle-stage').boundingBox();
  await page.touchscreen.tap(x + width * 0.62, y + height * 0.35);
  await expect.poll(reading).toMatch(/^60 long/);
  await page.getByRole('button', { name: 'Ruler' }).press('ArrowRight');
  await page.getByRole('button', { name: 'Protractor' }).press('Enter');
  await expect.poll(reading).toContain('the angle inside is 60°, and the turn is 120°');

  await run([forward(120), left(60), forward(60)]);
  await expect.poll(() => page.locator('.speech p').textContent()).toContain('60° is the angle inside the corner');
  expect((await run(picture)).outcome).toBe('win');
  expect(errors).toEqual([]);
});

it('shows a drawing of 20,000 strokes, any earlier moment of it, and bare paper after Reset', async () => {
  const { page, errors, run } = await open({});
  await run([repeat(200, polygon(100, 6), left(0.9))]);
  await expect.poll(() => inkOn(page)).toBeGreaterThan(10_000);
  const timeline = page.getByRole('slider');
  await timeline.fill(String(Math.round((await timeline.getAttribute('max')) / 200)));
  await expect.poll(async () => Math.min(await inkOn(page), 5000)).toSatisfy((ink) => ink > 300 && ink < 5000);
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect.poll(() => inkOn(page)).toBeLessThan(100);
  expect(errors).toEqual([]);
});
