// One pupil at two devices, and a server that comes and goes. Each test goes on from the last.
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { noteAfter } from '../../src/data/marking/feedback.ts';
import { OWN_PROJECTS } from '../../src/data/projects/routes.ts';
import { accept, assign, classOf, PASSWORD } from '../api/school.ts';
import { tokenIn } from '../api/server.ts';
import { violationsOn } from './accessibility.ts';
import { PHONE, whenReady } from './browser.ts';
import { levelOnMap, nameButton, openLevel, openSchool, run, signOnName } from './live-class.ts';
import { button, isInReach, programOf, setProgram } from './pupil.ts';

const LESSON = {
  version: 1,
  id: 'week-2',
  title: 'Paths',
  lessons: [{ id: 'lesson', levels: ['builtin:first-steps/one-step', 'builtin:first-steps/garden-path'] }],
};
const steps = (count) => Array(count).fill('forward');

let school, teacher, room, laptop, phone;

async function signedIn(options) {
  const [{ id, password }] = room.pupils;
  const page = await school.device(`${school.url}#/join?code=${room.code}&pupil=${id}`, options);
  for (const picture of password) await page.getByRole('button', { name: new RegExp(`^${picture}$`, 'i') }).click();
  await nameButton(page).waitFor();
  return page;
}

const allSent = (page) => expect.poll(() => signOnName(page)).toContain('has all your work');

beforeAll(async () => {
  school = await openSchool();
  teacher = await accept(`http://127.0.0.1:${new URL(school.url).port}`, tokenIn(school.firstLink), 'head');
  room = await classOf(teacher);
  await assign(teacher, room.params, LESSON);
  laptop = await signedIn();
  phone = await signedIn({ viewport: PHONE });
});
afterAll(() => school.close());
afterEach(() => expect(school.troubles.splice(0)).toEqual([]));

it('shows on one device the stars and the blocks that are made on the other', async () => {
  await openLevel(laptop, 'One step');
  await run(laptop, steps(1));
  await expect.poll(() => levelOnMap(phone, 'One step').locator('.earned').count()).toBe(3);
  await openLevel(phone, 'Garden path');
  await setProgram(phone, steps(1));
  await allSent(phone);
  await openLevel(laptop, 'Garden path');
  await expect.poll(() => programOf(laptop)).toEqual(steps(1));
  await setProgram(laptop, steps(6));
  await expect.poll(() => programOf(phone)).toEqual(steps(6));
  await phone.reload();
  await whenReady(phone);
  expect([await programOf(phone), await button(phone, 'See the other').count()]).toEqual([steps(6), 0]);
});

it('keeps both drafts after an outage, and lets the pupil choose', async () => {
  await phone.context().setOffline(true);
  await setProgram(phone, steps(2));
  await setProgram(laptop, steps(4));
  await allSent(laptop);
  await phone.context().setOffline(false);
  for (const page of [phone, laptop]) await button(page, 'See the other').waitFor();
  expect([await programOf(phone), await programOf(laptop)]).toEqual([steps(2), steps(4)]);
  await button(phone, 'See the other').click();
  await expect.poll(() => programOf(phone)).toEqual(steps(4));
  await whenReady(phone);
  expect([await violationsOn(phone), await isInReach(phone, button(phone, 'Run'))]).toEqual([[], true]);
  await button(phone, 'Keep only this').click();
  for (const page of [phone, laptop]) await button(page, 'See the other').waitFor({ state: 'detached' });
  await expect.poll(() => programOf(laptop)).toEqual(steps(4));
});

it("keeps both versions of a project after an outage, and shows the teacher's words on it", async () => {
  const draw = (page, distance) =>
    page.locator('turtle-project-player').evaluate(async (player, length) => {
      await player.ready;
      player.program = [{ action: 'forward', with: [length] }];
    }, distance);
  await button(laptop, 'Map').first().click();
  await button(laptop, 'Draw').click();
  await draw(laptop, 10);
  await phone.goto(laptop.url());
  await expect.poll(() => phone.locator('turtle-project-player').evaluate(({ program }) => program.length)).toBe(1);
  await phone.context().setOffline(true);
  await draw(phone, 20);
  await draw(laptop, 30);
  await phone.context().setOffline(false);
  await button(phone, 'See the other').waitFor();

  const level = new URLSearchParams(laptop.url().split('?')[1]).get('id');
  const body = { ...noteAfter([], { comment: 'A fine line.', mark: 'A' }), course: OWN_PROJECTS, level };
  await teacher.call('POST /api/pupils/:pupil/feedback', { params: { pupil: room.pupils[0].id }, body });
  await button(phone, 'From your teacher').waitFor();
  await button(phone, 'My projects').click();
  await phone.getByText('Your other version').waitFor();
  await phone.locator('.rosette').first().click();
  await phone.getByRole('dialog').getByText('A fine line.').waitFor();
  await phone.keyboard.press('Escape');
  await button(phone, 'Map').click();
  await button(laptop, 'Map').click();
  for (const page of [phone, laptop]) await openLevel(page, 'Garden path');
});

it('stops saying that the server cannot be reached once it is back', async () => {
  const desk = await school.device(`${school.url}#/teachers?tab=live&class=${room.id}`);
  await desk.getByLabel('Username').fill('head');
  await desk.getByLabel('Password').fill(PASSWORD);
  await button(desk, 'Sign in').click();
  await button(desk, 'Eyes up').waitFor();
  const newcomer = await school.device(`${school.url}#/join`);
  await newcomer.getByLabel('Type your class code').fill(room.code);
  await school.whileServerIsDown(async () => {
    await button(desk, 'Eyes up').click();
    await desk.getByRole('alert').getByText('cannot be reached').waitFor();
    await button(newcomer, 'Go').click();
    await newcomer.getByText('I cannot reach your class').waitFor();
  });
  await expect.poll(() => desk.getByText('cannot be reached').count()).toBe(0);
  await button(newcomer, 'Ben').waitFor();
  for (const page of [desk, newcomer]) await page.context().close();
});

it('tells a pupil why they were signed out, and leads back in', async () => {
  await teacher.call('POST /api/pupils/:pupil/password', { params: { pupil: room.pupils[0].id } });
  for (const page of [phone, laptop]) await page.getByRole('dialog').getByText('new secret pictures').waitFor();
  expect(await violationsOn(phone)).toEqual([]);
  await button(phone, 'Sign in again').click();
  await phone.getByRole('heading', { name: 'Tap your name' }).waitFor();
});
