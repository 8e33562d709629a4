import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser, openPage, serveHost, serveSite } from './browser.ts';

let browser, site;
beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serveSite()])));
afterAll(() => Promise.all([browser.close(), site.close()]));

/** Takes away what the last iPads of iOS 12 lack. */
function ageBrowser() {
  delete Document.prototype.adoptedStyleSheets;
  delete ShadowRoot.prototype.adoptedStyleSheets;
  for (const name of ['CompressionStream', 'ResizeObserver', 'structuredClone', 'WeakRef']) delete window[name];
  for (const name of ['at', 'findLast', 'toSorted', 'with']) delete Array.prototype[name];
  for (const name of ['at', 'replaceAll', 'matchAll']) delete String.prototype[name];
  for (const name of ['DisplayNames', 'PluralRules', 'Locale', 'Segmenter']) delete Intl[name];
  delete Object.hasOwn;
  delete Promise.allSettled;
}

/** ES2020 is the first to have `import()`. Browsers had that years before the rest of it. */
const OLD_SYNTAX = {
  languageOptions: { ecmaVersion: 2020 },
  rules: {
    'no-restricted-syntax': ['error', 'ChainExpression', '[operator="??"]', 'Literal[regex.pattern=/\\(\\?<[=!]/]'],
  },
};

it.each([
  ["a host's page", async () => (await serveHost(site, '<p lang="ja"><turtle-lab></turtle-lab></p>')).url, '古いため'],
  ['the site', () => site.url, 'too old'],
  ['the frame', () => `${site.url}/frame.html#lang=ja&data=1.0.z`, '古いため'],
])('says in %s that the browser is too old, in words and syntax that it can read', async (_, address, words) => {
  const { page } = await openPage(browser, 'about:blank', { serviceWorkers: 'block' });
  await page.addInitScript(ageBrowser);
  // What an old browser could not parse never arrives.
  await page.route('**/*.js', (route) => {
    const code = readFileSync(`dist${new URL(route.request().url()).pathname}`, 'utf8');
    return new Linter().verify(code, OLD_SYNTAX).length ? route.abort() : route.continue();
  });
  await page.goto(await address());
  await expect.poll(() => page.getByRole('alert').allInnerTexts()).toEqual([expect.stringContaining(words)]);
  await page.context().close();
});
