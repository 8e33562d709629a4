import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, openPage, PHONE, serveHost, serveSite, tagFor, whenReady } from './browser.ts';
import { savedBy } from './classroom.ts';
import { button, dragBlock, isInReach, programOf, setProgram, speech, toolboxBlocks } from './pupil.ts';

let browser, site;
beforeAll(async () => void ([browser, site] = await Promise.all([launchBrowser(), serveSite()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser.close(), site.close()]));

const levelUrl = (id) => `${site.url}/#/level?id=${id}`;
const stone = (page, title) => page.locator('turtle-course-map').getByRole('button', { name: title });
const starsOn = (page, title) => stone(page, title).locator('.earned').count();

async function openLevel(id, options) {
  const opened = await openPage(browser, levelUrl(id), options);
  await whenReady(opened.page);
  return opened;
}

async function win(page, program) {
  await setProgram(page, program);
  await button(page, 'Run').click();
  await button(page, 'Next').waitFor();
}

describe('a new pupil', () => {
  it('starts, drags a block, wins, and finds the stars and "continue" on the map', async () => {
    const { page, errors } = await openPage(browser, `${site.url}/#/home?course=first-steps`);
    await page.getByRole('button', { name: /^Start/ }).click();
    await whenReady(page);
    await dragBlock(page, 'forward');
    await expect.poll(() => programOf(page)).toEqual(['forward']);
    await button(page, 'Run').click();
    await button(page, 'Next').click();
    await page.getByRole('heading', { name: 'Garden path' }).waitFor();
    await button(page, 'Map').click();
    await page.getByRole('button', { name: 'Continue Garden path' }).waitFor();
    expect(await starsOn(page, 'One step')).toBe(3);
    await page.goBack();
    await page.getByRole('heading', { name: 'Garden path' }).waitFor();
    expect(errors).toEqual([]);
  });

  it('builds by taps on a phone, undoes one, and turns the phone', async () => {
    const { page } = await openLevel('garden-path', { viewport: PHONE, hasTouch: true });
    for (let taps = 1; taps <= 4; taps++) {
      await toolboxBlocks(page).first().tap();
      await expect.poll(() => programOf(page)).toHaveLength(taps);
    }
    await button(page, 'Undo').tap();
    await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    await expect.poll(() => isInReach(page, button(page, 'Run'))).toBe(true);
    await button(page, 'Run').tap();
    await expect.poll(() => speech(page)).toContain('You got the gem');
  });

  it('can drag blocks before Phaser has loaded', async () => {
    const { page } = await openPage(browser, 'about:blank');
    await page.route(/assets\/stage-/, () => undefined);
    await page.goto(levelUrl('one-step'));
    await page.locator('turtle-stage img').waitFor();
    await dragBlock(page, 'forward');
    await expect.poll(() => programOf(page)).toEqual(['forward']);
    expect(await page.locator('turtle-stage canvas').count()).toBe(0);
  });

  it.each([
    [1366, 641],
    [1024, 600],
    [360, 640],
    [683, 320],
  ])('has the board and Run in reach at %i by %i', async (width, height) => {
    const { page } = await openLevel('how-far', { viewport: { width, height } });
    for (const part of [button(page, 'Run'), page.locator('turtle-stage canvas')])
      expect(await isInReach(page, part)).toBe(true);
  });
});

describe('work is never lost', () => {
  it('brings back attached and loose blocks after a reload; the loose one neither runs nor counts', async () => {
    const { page } = await openLevel('one-step');
    await dragBlock(page, 'forward');
    await dragBlock(page, 'forward', { x: 120, y: 180 });
    await page.getByText('1 block', { exact: true }).waitFor();
    await button(page, 'Undo').hover();
    await page.reload();
    await whenReady(page);
    expect(await page.locator('svg.blocklySvg .blocklyBlock').count()).toBe(3);
    await button(page, 'Run').click();
    await page.getByRole('img', { name: '3 stars of 3' }).waitFor();
  });

  it.each([0, 1])('keeps both results and programs of two tabs, when tab %i closes first', async (first) => {
    const { page } = await openLevel('one-step');
    const other = await page.context().newPage();
    await other.goto(levelUrl('puddle-hop'));
    await win(other, ['forward', 'jump']);
    await page.bringToFront();
    await win(page, ['forward']);
    const later = await page.context().newPage();
    for (const tab of first ? [other, page] : [page, other]) await tab.close();
    for (const [id, program] of Object.entries({ 'one-step': ['forward'], 'puddle-hop': ['forward', 'jump'] })) {
      await later.goto(levelUrl(id));
      await expect.poll(() => programOf(later)).toEqual(program);
    }
    await button(later, 'Map').click();
    await expect
      .poll(async () => [await starsOn(later, 'One step'), await starsOn(later, 'Puddle hop')])
      .toEqual([3, 3]);
  });

  const STORAGE_FAULTS = {
    blocked: () =>
      (indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      }),
    full: () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      }),
  };

  it.each(Object.keys(STORAGE_FAULTS))(
    'plays on when storage is %s, says so, and gives a file that opens elsewhere',
    async (fault) => {
      const { page, errors } = await openPage(browser, 'about:blank');
      await page.addInitScript(STORAGE_FAULTS[fault]);
      await page.goto(levelUrl('one-step'));
      await win(page, ['forward']);
      await page.getByText('not being saved').waitFor();
      const { buffer } = await savedBy(page, 'Save my work');
      expect(errors).toEqual([]);

      const { page: elsewhere } = await openPage(browser, `${site.url}/#/home?course=first-steps`);
      await elsewhere
        .locator('input[type=file]')
        .setInputFiles({ name: 'work.json', mimeType: 'application/json', buffer });
      await expect.poll(() => starsOn(elsewhere, 'One step')).toBe(3);
      await stone(elsewhere, 'One step').click();
      await expect.poll(() => programOf(elsewhere)).toEqual(['forward']);
    },
  );

  it('asks for lasting storage at the first win, and offers a file at the end of a lesson', async () => {
    const { page } = await openLevel('the-long-way-home');
    await page.evaluate(() => void (navigator.storage.persist = async () => (window.askedToPersist = true)));
    await win(page, ['laser', 'forward', 'forward', 'left', 'jump']);
    await button(page, 'Save my work').waitFor();
    await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
  });
});

it('works as a tag on another origin, and tells the page of a drag and a win', async () => {
  const host = await serveHost(site, tagFor({ version: 1, id: 'hop', game: 'turtle', boards: [['>~*']] }));
  const { page, errors } = await openPage(browser, host.url);
  await whenReady(page);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('turtle-change', ({ detail }) => window.heard.push(detail.program));
    document.addEventListener('turtle-result', ({ detail }) => window.heard.push(detail.outcome));
  });
  await dragBlock(page, 'jump');
  await expect.poll(() => programOf(page)).toEqual(['jump']);
  await button(page, 'Run').click();
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual([['jump'], 'win']);
  expect([page.url(), errors]).toEqual([`${host.url}/`, []]);
});
