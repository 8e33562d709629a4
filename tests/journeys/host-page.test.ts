// The tag in someone else's page.
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser, openPage, serveHost, serveSite, tagFor, whenReady } from './browser.ts';
import { button, dragBlock, programOf, speech, toolboxBlocks } from './pupil.ts';

let browser, site;
beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serveSite()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.close()]));

const hop = { version: 1, id: 'hop', game: 'turtle', boards: [['>~*']] };
const visit = async (body, headers) => openPage(browser, (await serveHost(site, body, headers)).url);
const programs = (page) =>
  page.locator('turtle-lab').evaluateAll((tags) => Promise.all(tags.map((tag) => tag.ready.then(() => tag.program))));

it('lets three tags far down a page load without a jump, one of them hidden at first, each with its own work', async () => {
  const tags = ['id="a"', 'id="b" hidden', 'id="c"'].map((attributes) => tagFor(hop, attributes)).join('');
  const { page, errors } = await visit(
    `<input aria-label="Notes" value="abc"><div style="height:4000px"></div>${tags}`,
  );
  await page.evaluate(() => customElements.whenDefined('turtle-lab'));
  expect(await page.locator('turtle-level').count()).toBe(0);
  expect(await programs(page)).toEqual([[], [], []]);
  expect(await page.evaluate(() => [scrollY, document.activeElement.localName])).toEqual([0, 'body']);

  await page.locator('#b').evaluate((tag) => (tag.hidden = false));
  await toolboxBlocks(page.locator('#b')).filter({ hasText: 'jump' }).click();
  await page.locator('#b svg.blocklySvg').getByText('jump').click();
  await page.getByLabel('Notes').press('Delete');
  await expect.poll(() => programs(page)).toEqual([[], ['jump'], []]);
  await page.reload();
  await page.evaluate(() => customElements.whenDefined('turtle-lab'));
  expect([await programs(page), errors]).toEqual([[[], ['jump'], []], []]);
});

it('drags, hints and wins under the strict policy that the docs give', async () => {
  const from = `'self' ${site.url}`;
  const policy = `default-src ${from}; img-src ${from} data:; worker-src blob:`;
  const { page, errors } = await openPage(browser, 'about:blank');
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  await page.goto((await serveHost(site, tagFor(hop), { 'content-security-policy': policy })).url);
  await whenReady(page);
  await button(page, 'Hint').click();
  await expect.poll(() => speech(page)).toContain('What should happen first?');
  await dragBlock(page, 'jump');
  await expect.poll(() => programOf(page)).toEqual(['jump']);
  await button(page, 'Run').click();
  await expect.poll(() => speech(page)).toContain('You got the gem');
  expect(errors).toEqual([]);
});

it('comes to no harm when its script is loaded twice', async () => {
  const { page, errors } = await visit(
    `<script type="module" src="${site.url}/turtle-lab.js?again"></script>${tagFor(hop)}`,
  );
  await whenReady(page);
  const result = await page.locator('turtle-lab').evaluate((tag) => ((tag.program = ['jump']), tag.run()));
  expect([result.outcome, errors]).toEqual(['win', []]);
});

it('draws and runs twenty tags on one page', async () => {
  const { page, errors } = await visit(
    Array.from({ length: 20 }, (_, number) => tagFor(hop, `id="t${number}"`)).join(''),
  );
  await whenReady(page);
  const results = await page
    .locator('turtle-lab')
    .evaluateAll((tags) => Promise.all(tags.map((tag) => ((tag.program = ['jump']), tag.run()))));
  expect(results.map(({ outcome }) => outcome)).toEqual(Array(20).fill('win'));
  expect([await page.locator('turtle-stage canvas').count(), errors]).toEqual([20, []]);
});

it('lets go of the tags that are removed', async () => {
  const { page } = await visit('');
  await page.evaluate(async (markup) => {
    await customElements.whenDefined('turtle-lab');
    window.removed = [];
    for (let round = 0; round < 10; round++) {
      const main = document.querySelector('main');
      main.innerHTML = markup;
      await main.firstChild.ready;
      window.removed.push(new WeakRef(main.firstChild));
      main.firstChild.remove();
    }
  }, tagFor(hop));
  const keptBetween = () => window.removed.slice(1, -1).filter((tag) => tag.deref()).length;
  // The first and the last may stay, since Blockly keeps some state for the whole page. None may pile up between.
  await expect.poll(async () => (await page.requestGC(), page.evaluate(keptBetween))).toBe(0);
});
