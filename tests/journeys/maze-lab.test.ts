import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, serveSite } from './browser.ts';
import { openMaze } from './maze-lab.ts';

const PLAN = { width: 11, height: 7, seed: 42 };
let site, browser, lab;
const visit = async (mode, plan = PLAN) => (lab = await openMaze(browser, site, plan, mode));

beforeAll(async () => ([site, browser] = await Promise.all([serveSite(), launchBrowser()])));
afterAll(() => Promise.all([browser.close(), site.close()]));
afterEach(async () => {
  await lab.page.close();
  expect(lab.errors).toEqual([]);
});

describe('the maze lab', () => {
  it('carves step by step, both ways, and skips to the end', async () => {
    const { page, button, said } = await visit('carve');
    for (const name of ['Step', 'Step', 'Step', 'Step back']) await button(name).click();
    await expect.poll(() => page.getByRole('slider').inputValue()).toBe('2');
    await button('Skip to the end').click();
    await expect.poll(said).toContain('finished');
  });

  it('walks by keys, refuses a hedge, previews a way, and shows its search for the gem', async () => {
    const { page, click, placeOf, said } = await visit('walk');
    await click({ x: 2, y: 2 });
    await expect.poll(said).toContain('hedge');
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await expect
      .poll(() => page.locator('.narration').innerText())
      .toMatch(/Row (1, column 2|2, column 3|3, column 2)/);

    const hasLine = () =>
      page.locator('canvas').evaluate((canvas) => {
        const pixels = new Uint32Array(
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
        );
        return pixels.includes(0xff2d54f2);
      });
    expect(await hasLine()).toBe(false);
    await page.mouse.move(...(await placeOf({ x: 9, y: 5 })));
    await expect.poll(hasLine).toBe(true);

    await page.getByRole('switch').check();
    await click({ x: 9, y: 5 });
    await expect.poll(said).toContain('You got the gem');
  });

  it('loads the physics only when a block is dropped', async () => {
    const { page, click } = await visit('drop');
    const hasPhysics = () =>
      page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /falling-blocks/.test(name)));
    expect(await hasPhysics()).toBe(false);
    await click({ x: 3, y: 1 });
    await expect.poll(() => page.locator('output').innerText()).toBe('1 dropped');
    expect(await hasPhysics()).toBe(true);
  });

  it('refuses an even size, and links to a good one', async () => {
    const { page, button } = await visit('walk');
    await button('Size, seed and link').click();
    await page.getByLabel('Width').fill('20');
    await button('Make it').click();
    await page.getByText('odd number from 5 to 2001').waitFor();
    await page.getByLabel('Width').fill('２１');
    await button('Make it').click();
    await button('Size, seed and link').click();
    expect(await page.getByLabel('Link to this maze').inputValue()).toBe(
      `${site.url}/#/mazes?width=21&height=7&seed=42&mode=walk`,
    );
  });

  it('says what is wrong with a link to an absurd maze, and still opens', async () => {
    const { page } = await visit('carve', { ...PLAN, width: 99999999 });
    await page.getByText('odd number from 5 to 2001').waitFor();
    expect(await page.locator('canvas').count()).toBe(1);
  });

  it('keeps the program from one practice maze to the next', async () => {
    const { page, button } = await visit('program', { ...PLAN, width: 21, height: 15 });
    const player = page.locator('turtle-blocks-player');
    const board = () => player.evaluate(({ puzzle }) => puzzle.level.boards[0].join());
    await page.locator('.blocklyFlyout').getByText('forward').click();
    await expect.poll(() => player.evaluate(({ program }) => program)).toEqual(['forward']);
    const first = await board();
    await button('New maze').click();
    await expect.poll(board).not.toBe(first);
    await player.evaluate(({ ready }) => ready);
    expect(await player.evaluate(({ program }) => program)).toEqual(['forward']);
  });
});
