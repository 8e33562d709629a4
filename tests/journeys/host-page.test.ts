// The tag in someone else's page.
import { readdirSync, readFileSync } from 'node:fs';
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

it('opens a menu beside its field, in the second of two tags far down a page', async () => {
  const choosing = { ...hop, blocks: ['jump', 'if'], starter: [{ if: 'puddleAhead', do: ['jump'] }] };
  const { page } = await visit(
    `<div style="height:4000px"></div>${tagFor(choosing, 'id="a"')}${tagFor(choosing, 'id="b"')}`,
  );
  await whenReady(page);
  await programs(page);
  const field = page.locator('#b svg.blocklySvg .blocklyDropdownField').first();
  await field.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await field.click();
  const [from, menu] = [await field.boundingBox(), await page.locator('#b .blocklyDropdownMenu').boundingBox()];
  const gap = (start, size) => Math.max(menu[start] - from[start] - from[size], from[start] - menu[start] - menu[size]);
  expect(Math.max(gap('x', 'width'), gap('y', 'height'))).toBeLessThan(40);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

it('keeps its blocks, and can be dragged in and run, after it is removed and put back', async () => {
  const { page, errors } = await visit(tagFor({ ...hop, boards: [['>~.*']] }));
  await whenReady(page);
  await dragBlock(page, 'jump');
  await page.locator('turtle-lab').evaluate(async (tag) => {
    tag.remove();
    await new Promise(requestAnimationFrame);
    await document.body.appendChild(tag).ready;
  });
  await dragBlock(page, 'forward');
  await button(page, 'Run').click();
  await expect.poll(() => speech(page)).toContain('You got the gem');
  expect(errors).toEqual([]);
});

it('keeps a program that was set before the script came, and still waits to be seen', async () => {
  const early = `<script>document.querySelector('turtle-lab').program = ['jump']</script>`;
  const { page } = await visit(`<div style="height:4000px"></div>${tagFor(hop)}${early}`);
  await page.locator('turtle-lab .waiting').waitFor();
  expect(await page.locator('turtle-lab').evaluate((tag) => tag.isStarted)).toBe(false);
  await page.locator('turtle-lab').scrollIntoViewIfNeeded();
  await page.locator('svg.blocklySvg').getByText('jump').waitFor();
});

it('downloads only what a pupil needs, and registers no service worker', async () => {
  const { page } = await openPage(browser, 'about:blank');
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().startsWith(site.url) && fetched.push(request.url().slice(site.url.length + 1)),
  );
  await page.goto((await serveHost(site, tagFor(hop))).url);
  await whenReady(page);
  await button(page, 'Hint').click();
  await expect.poll(() => speech(page)).toContain('What should happen first?');
  await page.locator('turtle-lab').evaluate((tag) => ((tag.program = ['jump']), tag.run()));

  // One word from the teachers' area, from marking, and from the class server's API.
  const othersCode = /turtle-(teachers|gradebook|class-bar)\b(?![<>])|Points Possible|\/api\//;
  const holdsOthersCode = (file) => othersCode.test(readFileSync(`dist/${file}`, 'utf8'));
  expect(readdirSync('dist/assets').filter((file) => holdsOthersCode(`assets/${file}`)).length).toBeGreaterThan(1);
  expect(fetched).toContain('turtle-lab.js');
  expect(fetched.filter(holdsOthersCode)).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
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
  const isDrawn = (canvas) =>
    new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size >
    50;
  const drawn = await Promise.all(
    (await page.locator('turtle-stage canvas').all()).map((one) => one.evaluate(isDrawn)),
  );
  expect([drawn, errors]).toEqual([Array(20).fill(true), []]);
});

it('lets go of the tags that are removed: before they have loaded, at rest, after an edit and in mid-run', async () => {
  const { page, errors } = await visit('');
  await page.evaluate(async (markup) => {
    await customElements.whenDefined('turtle-lab');
    const main = document.querySelector('main');
    const rest = (tag) => tag.ready;
    const load = (tag) => void tag.ready.catch(() => undefined);
    const edit = (tag) => tag.ready.then(() => (tag.program = ['jump']));
    const run = (tag) =>
      edit(tag)
        .then(() => void tag.run().catch(() => undefined))
        .then(() => tag.ready);
    window.removed = [];
    for (const use of [rest, load, rest, edit, run, rest]) {
      main.innerHTML = markup;
      await use(main.firstChild);
      window.removed.push([use.name, new WeakRef(main.firstChild)]);
      main.firstChild.remove();
    }
  }, tagFor(hop));
  const keptBetween = () => window.removed.slice(1, -1).flatMap(([use, tag]) => (tag.deref() ? use : []));
  // The first and the last may stay, since Blockly keeps some state for the whole page. None may pile up between.
  await expect.poll(async () => (await page.requestGC(), page.evaluate(keptBetween))).toEqual([]);
  expect(errors).toEqual([]);
});
