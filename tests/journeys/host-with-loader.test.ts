import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser, openPage, serveHost, serveSite, whenReady } from './browser.ts';
import { toolboxBlocks } from './pupil.ts';

let site, browser;
beforeAll(async () => ([site, browser] = await Promise.all([serveSite(), launchBrowser()])));
afterAll(() => Promise.all([browser.close(), site.close()]));

it('opens in a page that has a module loader like RequireJS, and gives that page nothing', async () => {
  const host = await serveHost(
    site,
    `<script>window.defined = 0; window.define = Object.assign(() => defined++, { amd: {} });</script>
    <turtle-lab level="garden-path"></turtle-lab>`,
  );
  const { page, errors } = await openPage(browser, host.url);
  await whenReady(page);
  expect(await toolboxBlocks(page).count()).toBeGreaterThan(0);
  expect(await page.evaluate(() => [window.defined, typeof window.Blockly])).toEqual([0, 'undefined']);
  expect(errors).toEqual([]);
  host.close();
});
