import { expect, it } from 'vitest';
import { draftsIn, openSchool, placeOf, runsIn } from './school.ts';

const YEAR = 365 * 24 * 3_600_000;

/** Ada at two devices, of which the second is a year ahead. */
async function twoDevices() {
  const school = await openSchool();
  const [ada] = school.room.pupils;
  return { school, ada, x: await school.seat(ada), y: await school.seat(ada, YEAR) };
}

it('follows the drafts and stars of another device, with no reload', async () => {
  const { school, x, y } = await twoDevices();
  y.edit('lane', 'one');
  await school.settle();
  x.edit('lane', 'six');
  await x.play('lane', 'win');
  await school.quiet();
  const { text, drafts } = y.player('lane');
  expect([text, drafts.others, y.progress.starsAt(placeOf('lane'))]).toEqual(['one six', [], 3]);
});

it('keeps both drafts when two devices have moved on, and takes neither from under its pupil', async () => {
  const { school, ada, x, y } = await twoDevices();
  y.device.isOnline = false;
  for (const word of ['a', 'b']) x.edit('lane', word);
  y.edit('lane', 'c');
  y.device.isOnline = true;
  await school.settle();
  expect([x.player('lane').text, y.player('lane').text]).toEqual(['a b', 'c']);
  expect(draftsIn(await school.workOf(ada))).toEqual(['a b', 'c']);

  y.player('lane').drafts.swap();
  expect(y.player('lane').text).toBe('a b');
  y.player('lane').drafts.keep();
  await school.settle();
  expect(draftsIn(await school.workOf(ada))).toEqual(['a b']);
});

it('puts runs in the order that they were made, whatever the clocks say', async () => {
  const { school, ada, x, y } = await twoDevices();
  for (const [index, tab] of [y, x, x, y, x].entries()) {
    tab.device.skew -= 3_600_000;
    await tab.play('lane', `run ${index}`);
    await school.quiet();
  }
  const made = ['run 0', 'run 1', 'run 2', 'run 3', 'run 4'];
  expect([runsIn(await school.workOf(ada)), runsIn(await y.progress.work())]).toEqual([made, made]);
});

it('sends again what a restored server has lost', async () => {
  const { school, ada, x } = await twoDevices();
  const backup = await school.backUp();
  x.edit('lane', 'left');
  await x.play('lane', 'win');
  await school.settle();
  await school.restore(backup);
  await school.settle();
  const work = await school.workOf(ada);
  expect([runsIn(work), draftsIn(work), x.link.isSignedIn]).toEqual([['win'], ['left'], true]);
});

it('counts the levels that wait in an outage, and tells of a raised hand afterwards', async () => {
  const { school, x } = await twoDevices();
  x.device.isOnline = false;
  await x.reload();
  for (const level of ['lane', 'lane', 'lawn']) await x.play(level, 'run');
  x.link.sync.raiseHand(true);
  await school.quiet();
  expect(x.link.sync).toMatchObject({ isConnected: false, hasTried: true, unsentLevels: 2 });
  x.device.isOnline = true;
  await school.settle();
  expect(x.link.sync).toMatchObject({ isConnected: true, unsentLevels: 0, handToTell: null });
  expect(x.link.desk.needsHelp).toBe(true);
});

it('pauses for "Eyes up", but not once the server is gone', async () => {
  const { school, x } = await twoDevices();
  await school.ask('PATCH /api/classes/:class', { params: { class: school.room.id }, body: { eyesUp: true } });
  await school.quiet();
  expect(x.link.isPaused).toBe(true);
  await school.restore(await school.backUp());
  expect(x.link.isPaused).toBe(false);
});
