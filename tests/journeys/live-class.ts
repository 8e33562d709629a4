// A real class server on loopback, and what teachers and pupils do on its pages.
import { invitationHash } from '../../src/data/api/terms.ts';
import { freshStore, serve } from '../api/server.ts';
import { launchBrowser, openPage, whenReady } from './browser.ts';
import { button, setProgram } from './pupil.ts';

/** A made-up name, so that the browser treats the pages as it would a school's plain http. */
const HOST = 'classroom.test';
export const PASSWORD = 'a long pond password';

export async function openSchool() {
  const store = await freshStore('');
  let server = await serve(store);
  const firstLink = `${server.url.replace('127.0.0.1', HOST)}/${invitationHash(server.firstToken)}`;
  const browser = await launchBrowser([`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server']);
  const troubles = [];
  return {
    firstLink,
    url: new URL('/', firstLink).href,
    /** What any page threw, and what the content security policy refused. */
    troubles,
    async device(url, options = {}) {
      const { page } = await openPage(browser, 'about:blank', { reducedMotion: 'reduce', ...options });
      page.on('pageerror', ({ message }) => troubles.push(message));
      page.on('console', (said) => /Content Security Policy/.test(said.text()) && troubles.push(said.text()));
      await page.goto(url);
      return page;
    },
    async whileServerIsDown(meanwhile) {
      await server.stop('SIGKILL');
      await meanwhile();
      server = await serve(store, '--port', new URL(firstLink).port);
    },
    async close() {
      await browser.close();
      await server.stop();
      store.remove();
    },
  };
}

export async function makeAccount(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Make your account').click();
  await page.getByRole('heading', { name: 'My classes' }).waitFor();
}

export async function makeClass(teacher, name) {
  await teacher.getByLabel('Name of a new class').fill(name);
  await button(teacher, 'Make class').click();
  await teacher.getByRole('heading', { name }).waitFor();
}

export const view = (teacher, name) =>
  teacher
    .locator('turtle-class-page nav')
    .first()
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();

export async function assign(teacher, lesson, only = []) {
  await view(teacher, 'Lessons');
  await button(teacher, 'Assign a lesson').click();
  await teacher.getByRole('combobox', { name: 'Lesson' }).selectOption({ label: lesson });
  if (only.length) await teacher.getByLabel('Only some pupils').check();
  for (const name of only) await teacher.getByRole('checkbox', { name }).check();
  await button(teacher, 'Assign').click();
  await teacher.getByRole('listitem', { name: lesson }).waitFor();
}

/** What is printed on each sign-in card, by name. */
export async function readCards(teacher) {
  await view(teacher, 'Pupils');
  await button(teacher, 'Sign-in cards').click();
  const cards = teacher.locator('turtle-printout section');
  await cards.first().waitFor();
  const read = await cards.evaluateAll((all) =>
    all.map((card) => ({
      name: card.querySelector('h3').textContent.trim(),
      code: card.querySelector('b').textContent,
      pictures: [...card.querySelectorAll('.password > span')].map((one) => one.textContent.trim().slice(3)),
    })),
  );
  await teacher.keyboard.press('Escape');
  return Object.fromEntries(read.map((card) => [card.name, card]));
}

export async function typeCode(page, code) {
  await button(page, 'Join your class').click();
  await page.getByLabel('Type your class code').fill(code);
  await button(page, 'Go').click();
}

export async function tapIn(page, { name, pictures }) {
  await button(page, name).click();
  for (const picture of pictures) await button(page, picture).click();
}

export const nameButton = (page) => page.locator('turtle-class-bar .named');
export const signOnName = (page) => nameButton(page).getAttribute('aria-label');

export async function signOut(page) {
  await nameButton(page).click();
  await button(page, 'Sign out for the next person').click();
  await page.locator('turtle-join .card').waitFor();
}

export const levelOnMap = (page, title) => page.locator('turtle-course-map button', { hasText: title });

export async function openLevel(page, title) {
  if (await page.locator('turtle-level').count()) await button(page, 'Map').first().click();
  await levelOnMap(page, title).click();
  await page.getByRole('heading', { name: title }).waitFor();
  await whenReady(page);
}

export async function run(page, program) {
  await setProgram(page, program);
  return page.evaluate(async () => (await document.querySelector('turtle-lab').run()).outcome);
}

/** The pupils under one heading of the live view. */
export const group = (teacher, name) => teacher.getByRole('region', { name });

/** How many attempts, drafts and tickets a device holds. */
export const leftOn = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('turtle-lab'));
    const records = database.transaction('records').objectStore('records');
    const keys = await done(records.getAllKeys());
    database.close();
    return keys.filter(([, table]) => ['attempts', 'drafts', 'outboxes'].includes(table)).length;
  });
