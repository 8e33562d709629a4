import { expect, it } from 'vitest';
import { claimableWorkOf } from '../../../../src/features/classroom/claimable-work.ts';
import { draftsIn, openSchool, runsIn } from './school.ts';

const YEAR = 365 * 24 * 3_600_000;
const offerTo = (pupil, tab) => claimableWorkOf(pupil, tab.pupils, []);

async function beforeJoining() {
  const school = await openSchool();
  return { school, pupils: school.room.pupils, tab: await school.device().openTab() };
}

it('moves work with no name on it to the pupil who says that it is theirs', async () => {
  const {
    school,
    pupils: [ada, ben],
    tab,
  } = await beforeJoining();
  await tab.play('lane', 'win');
  await tab.signIn(ada);
  await (await offerTo(ada, tab)).settle(true);
  await school.settle();
  expect([runsIn(await school.workOf(ada)), await offerTo(ben, tab)]).toEqual([['win'], null]);
});

it('asks about work once, and again about new work though the clock has gone back', async () => {
  const {
    pupils: [ada],
    tab,
  } = await beforeJoining();
  await tab.play('lane', 'first');
  await (await offerTo(ada, tab)).settle(false);
  expect(await offerTo(ada, tab)).toBeNull();
  tab.device.skew = -YEAR;
  tab.edit('lawn', 'second');
  expect((await offerTo(ada, tab)).levels).toHaveLength(2);
});

it("only copies a namesake's work, doubles none of it, and keeps the pupil's own draft too", async () => {
  const {
    school,
    pupils: [ada],
    tab,
  } = await beforeJoining();
  (await school.seat(ada)).edit('lane', 'in class');
  await tab.pupils.switchTo(tab.pupils.keep({ name: 'ada', picture: 'cat' }));
  const { progress } = tab;
  tab.edit('lane', 'at home');
  for (const word of ['first', 'second']) {
    await tab.play('lane', word);
    await tab.signIn(ada);
    await (await offerTo(ada, tab)).settle(true);
    await tab.signOut();
    await school.settle();
  }
  const work = await school.workOf(ada);
  expect([runsIn(work), draftsIn(work).toSorted()]).toEqual([
    ['first', 'second'],
    ['at home', 'in class'],
  ]);
  expect(runsIn(await progress.work())).toEqual(['first', 'second']);
});

it.each([
  ['its maker, after their own runs', 1, ['miss', 'miss again', 'win']],
  ['the pupil who disowned it by mistake', 0, ['win']],
])('gives disowned work to %s', async (_, who, runs) => {
  const { school, pupils, tab } = await beforeJoining();
  const bens = await school.seat(pupils[1]);
  for (const word of ['miss', 'miss again']) await bens.play('lane', word, 1);
  await tab.signIn(pupils[0]);
  await tab.play('lane', 'win');
  await school.settle();
  await tab.link.disown(0);
  await tab.signOut();
  await tab.signIn(pupils[who]);
  await (await offerTo(pupils[who], tab)).settle(true);
  await school.settle();
  expect(runsIn(await school.workOf(pupils[who]))).toEqual(runs);
});

it('finds the work of a pupil who had to be put on the list again after a restore', async () => {
  const {
    school,
    pupils: [ada],
    tab,
  } = await beforeJoining();
  const backup = await school.backUp();
  const enrol = () =>
    school.ask('POST /api/classes/:class/pupils', { params: { class: school.room.id }, body: { name: 'Cy' } });
  await tab.signIn(await enrol());
  await tab.play('lane', 'win');
  await school.restore(backup);
  await school.settle();
  const cy = await enrol();
  await tab.signIn(cy);
  expect(await offerTo(ada, tab)).toBeNull();
  await (await offerTo(cy, tab)).settle(true);
  await school.settle();
  expect(runsIn(await school.workOf(cy))).toEqual(['win']);
});
