import { afterAll, beforeAll, expect, it } from 'vitest';
import { violationsOn } from './accessibility.ts';
import { launchBrowser, openPage, PHONE, serveHost, serveSite, tagFor, whenReady } from './browser.ts';
import { button, isInReach, programOf, setProgram } from './pupil.ts';

let site, host, browser;
beforeAll(async () => {
  [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
  host = await serveHost(site, tagFor({ version: 1, id: 'sheet', game: 'pen', blocks: 'all', boards: [{}] }));
});
afterAll(() => Promise.all([browser.close(), site.close(), host.close()]));

async function onPhone() {
  const opened = await openPage(browser, host.url, { viewport: PHONE, hasTouch: true });
  await whenReady(opened.page);
  return opened;
}

/** A child's pace. Sooner, a tap near the last one would be taken for the second half of a double tap. */
async function tap(locator, options) {
  await locator.page().waitForTimeout(450);
  await locator.tap(options);
}

it('lets a finger choose a turn and a colour on a phone', async () => {
  const { page, errors } = await onPhone();
  const inProgram = (type) => page.locator(`svg.blocklySvg .block-${type}`);
  for (const [category, block] of [
    ['Move', 'turn left'],
    ['Pen', 'pen colour'],
  ]) {
    await tap(button(page, category));
    await tap(page.locator('.blocklyFlyout .block-action', { hasText: block.split(' ')[1] }).first(), {
      position: { x: 16, y: 16 },
    });
  }
  await tap(inProgram('number'));
  await tap(page.getByRole('slider', { name: 'Angle' }), { position: { x: 49, y: 158 } });
  expect([await isInReach(page, button(page, '0')), await violationsOn(page)]).toEqual([true, []]);
  await tap(button(page, 'Done'));
  await tap(inProgram('colour'), { position: { x: 22, y: 16 } });
  await tap(button(page, 'pink'));
  await expect
    .poll(() => programOf(page))
    .toEqual([
      { action: 'left', with: [120] },
      { action: 'colour', with: [{ colour: 'pink' }] },
    ]);
  expect(errors).toEqual([]);
});

it('asks in the console, and takes the answer back with the run', async () => {
  const { page, errors } = await onPhone();
  await setProgram(page, [
    { set: 'n', to: 1 },
    { set: 'name', to: { op: 'input', of: [{ text: 'Who?' }] } },
  ]);
  await tap(button(page, 'Run'));
  await page.getByRole('textbox', { name: 'Who?' }).fill('<b>Mio');
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press('Enter');
  const variables = page.getByRole('list', { name: 'Variables' });
  await variables.getByText("name = '<b>Mio'").waitFor();
  await page.getByRole('slider').fill('1');
  await expect.poll(() => variables.innerText()).toBe('n = 1');
  expect(errors).toEqual([]);
});
