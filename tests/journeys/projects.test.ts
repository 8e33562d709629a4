// A child makes a picture, keeps it and passes it on.
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { violationsOn } from './accessibility.ts';
import { launchBrowser, openPage, PHONE, serveHost, servePage, serveSite, tagFor, whenReady } from './browser.ts';
import { addPupil, eventually, nameInView, runProgram, savedBy, switchTo, toMap } from './classroom.ts';
import { button, isInReach, programOf, speech } from './pupil.ts';

const move = (action, ...args) => ({ action, with: args });
const CORNER = [move('forward', 100), move('left', 90), move('forward', 50)];
const AWKWARD = '<b>&"</script>';

let site, browser;
beforeAll(async () => ([site, browser] = await Promise.all([serveSite(), launchBrowser()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([site.close(), browser.close()]));

const open = async (url, options) => (await openPage(browser, url, { reducedMotion: 'reduce', ...options })).page;
const player = (page) => page.locator('turtle-project-player');
const blocksOn = (page) => player(page).evaluate(({ program }) => program);
const build = (page, program) =>
  player(page).evaluate((one, blocks) => one.ready.then(() => void (one.program = blocks)), program);
const wall = (page) => page.locator('.pictures .label bdi').allInnerTexts();
const share = (page) => button(page, 'Name, save or share it').click();
const more = (page, title) => button(page, `Name, share, copy or delete ${title}`).first().click();
const svgOf = async (page) => (await savedBy(page, 'Save SVG')).buffer.toString();

async function run(page) {
  await button(page, 'Run').click();
  await eventually(() => speech(page)).toContain('You made this!');
}

async function draw(program, options) {
  const page = await open(site.url, options);
  await button(page, 'Draw').click();
  await build(page, program);
  await run(page);
  return page;
}

it('keeps a free sheet through a reload, and renames, copies and deletes it in a gallery that is one child’s own', async () => {
  const page = await draw(CORNER, { viewport: PHONE });
  await page.reload();
  await whenReady(page);
  expect(await blocksOn(page)).toEqual(CORNER);
  await button(page, 'My projects').click();
  await more(page, 'My drawing');
  await page.getByLabel('Title').fill('Corner');
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Copy').click();
  await more(page, 'Corner');
  await button(page, 'Delete').click();
  await eventually(() => wall(page)).toEqual(['Corner (2)']);
  expect([await isInReach(page, button(page, 'Undo')), await violationsOn(page)]).toEqual([true, []]);
  await button(page, 'Undo').click();
  await eventually(() => wall(page)).toEqual(['Corner', 'Corner (2)']);

  await nameInView(page).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await button(page, "That's me!").click();
  await page.getByRole('dialog').getByText('Corner (2)').waitFor();
  await button(page, "Yes, it's mine").click();
  await page.getByText('Ann’s gallery').waitFor();
  await addPupil(page, 'Ben');
  expect(await wall(page)).toEqual([]);
  await switchTo(page, 'Ann');

  const file = await savedBy(page, 'Save my work');
  const home = await open(site.url);
  await home.locator('turtle-home input').setInputFiles(file.path);
  await eventually(() => nameInView(home).innerText()).toBe('Ann');
  await button(home, 'My projects').click();
  await button(home, 'Open Corner').click();
  await eventually(() => blocksOn(home)).toEqual(CORNER);
});

it('shows one tab what another has drawn', async () => {
  const page = await draw(CORNER);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await build(other, CORNER.slice(0, 1));
  await eventually(() => blocksOn(page)).toEqual(CORNER.slice(0, 1));
});

it('draws a random picture afresh at each run, until it is pinned', async () => {
  const page = await draw([move('goTo', { op: 'random', of: [1, 9999] }, { op: 'random', of: [1, 9999] })]);
  const picture = async () => (await share(page), svgOf(page).finally(() => page.keyboard.press('Escape')));
  const first = await picture();
  await run(page);
  await page.getByRole('button', { name: /^Keep this picture/ }).click();
  const second = await picture();
  await page.reload();
  await whenReady(page);
  await run(page);
  expect([first === second, await picture()]).toEqual([false, second]);
});

it('passes a project on as a picture, on paper, by link and in a page, with its words still words', async () => {
  const program = [...CORNER, move('write', { text: AWKWARD })];
  const page = await draw(program);
  await share(page);
  await page.getByLabel('Title').fill(AWKWARD);
  const svg = await svgOf(page);
  const wordsIn = (text) =>
    [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('title, text')].map(
      (one) => one.textContent,
    );
  expect(await page.evaluate(wordsIn, svg)).toEqual([AWKWARD, AWKWARD]);
  const png = await savedBy(page, 'Save PNG');
  expect([png.name, png.buffer.toString('latin1', 1, 4), png.buffer.readUInt32BE(16)]).toEqual([
    'b-script.png',
    'PNG',
    2000,
  ]);
  await page.evaluate(
    () =>
      (window.print = () => (window.printed = document.querySelector('turtle-paper').shadowRoot.textContent.trim())),
  );
  await button(page, 'Print').click();
  await eventually(() => page.evaluate(() => window.printed)).toBe(AWKWARD);

  const friend = await open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect([await svgOf(friend), await violationsOn(friend)]).toEqual([svg, []]);
  await button(friend, 'Keep a copy').click();
  await eventually(() => blocksOn(friend)).toEqual(program);

  await button(page, 'Web page').click();
  const snippet = () => page.getByRole('textbox', { name: 'Put it on a web page' }).inputValue();
  const tag = await snippet();
  await page.getByLabel(/As an iframe/).check();
  const host = await servePage(`<!doctype html><meta charset="utf-8">${await snippet()}${tag}`);
  const blog = await open(host.url);
  await blog.frameLocator('iframe').locator('turtle-project-picture img').waitFor();
  await whenReady(blog);
  expect(await svgOf(blog)).toBe(svg);
  await button(blog, 'See how it is made').click();
  await eventually(() => blocksOn(blog)).toEqual(program);
  host.close();
});

it('sets a project in a course in a tag, with no stars, no attempt and no wait for the next level', async () => {
  const levels = [
    { version: 1, id: 'card', title: 'Card', game: 'pen', kind: 'project', boards: [{}] },
    { version: 1, id: 'hop', title: 'Hop', game: 'turtle', boards: [['>*']] },
  ];
  const host = await serveHost(
    site,
    tagFor({ version: 1, id: 'art', inOrder: true, lessons: [{ id: 'one', levels }] }),
  );
  const page = await open(host.url);
  const card = page.locator('turtle-course-map button', { hasText: 'Card' });
  await card.click();
  await button(page, 'Next').waitFor();
  expect([await runProgram(page, CORNER), await page.locator('.speech .stars').count()]).toEqual(['win', 0]);
  await toMap(page);
  await card.locator('turtle-project-picture img').waitFor();
  expect([await card.innerText(), await page.locator('.locked').count()]).toEqual([expect.stringContaining('Made'), 0]);
  expect(JSON.parse((await savedBy(page, 'Save my work')).buffer).attempts).toEqual([]);
  await page.reload();
  await card.click();
  await eventually(() => programOf(page)).toEqual(CORNER);
  host.close();
});
