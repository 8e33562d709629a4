import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, openPage, PHONE, serveSite, whenReady } from './browser.ts';
import { button, isInReach, programOf, setProgram, speech } from './pupil.ts';

let site, browser;
beforeAll(async () => ([site, browser] = await Promise.all([serveSite(), launchBrowser()])));
afterAll(() => Promise.all([browser.close(), site.close()]));

async function openLevel(id, options) {
  const { page } = await openPage(browser, `${site.url}/#/level?id=${id}`, options);
  await whenReady(page);
  return page;
}

describe('starting a level again', () => {
  it('brings back its given blocks on a later visit, and Undo brings back the pupil’s', async () => {
    const page = await openLevel('wrong-turn', { viewport: PHONE });
    const given = await programOf(page);
    await setProgram(page, ['forward']);
    await button(page, 'Map').click();
    await page.goBack();
    await whenReady(page);
    expect(await isInReach(page, button(page, 'Start again'))).toBe(true);
    await button(page, 'Start again').click();
    expect(await programOf(page)).toEqual(given);
    await button(page, 'Undo').click();
    expect(await programOf(page)).toEqual(['forward']);
    await page.close();
  });

  it('lays the blocks of an order level loose again', async () => {
    const page = await openLevel('down-the-lane');
    await setProgram(page, ['forward']);
    await button(page, 'Start again').click();
    expect([await programOf(page), await page.locator('.lab-loose').count()]).toEqual([[], 4]);
    await page.close();
  });
});

it('reaches the toolbox from a level’s title with one Tab and Enter', async () => {
  const page = await openLevel('garden-path');
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  expect(await programOf(page)).toEqual(['forward']);
  await page.close();
});

it('does not run a number other than the one that was typed, and says why', async () => {
  const page = await openLevel('dial-first-call');
  await page.keyboard.press('Escape');
  await setProgram(page, [{ action: 'dial', with: [1] }]);
  await page.locator('svg.blocklySvg .block-number').first().click();
  await page.keyboard.type('12');
  await button(page, 'Run').click();
  await expect.poll(() => speech(page)).toBe('That did not fit, so it is still 1. Type a whole number from 0 to 9.');
  expect(await page.getByRole('slider').isDisabled()).toBe(true);
  await page.close();
});

it('leaves to an input method the Enter and Escape that Safari marks only by their code', async () => {
  const page = await openLevel('garden-path');
  const keys = await page.context().newCDPSession(page);
  const pressWhileComposing = async () => {
    for (const [key, text] of [['Enter', '\r'], ['Escape']])
      await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, windowsVirtualKeyCode: 229 });
  };

  await setProgram(page, [{ define: 'hop', do: [] }]);
  await page.locator('svg.blocklySvg .block-define .blocklyInputField').click();
  await page.keyboard.insertText('ジャンプ');
  await pressWhileComposing();
  expect(await page.locator('.blocklyHtmlInput').inputValue()).toBe('ジャンプ');
  await page.keyboard.press('Enter');
  expect(await programOf(page)).toEqual([{ define: 'ジャンプ', do: [] }]);

  await page.locator('turtle-pupil-button button').first().click();
  const name = page.getByRole('textbox');
  await name.fill('はな');
  await pressWhileComposing();
  expect(await name.inputValue()).toBe('はな');
  await name.press('Enter');
  await expect.poll(() => name.count()).toBe(0);
  await page.close();
});
