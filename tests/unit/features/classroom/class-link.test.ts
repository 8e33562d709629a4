import { describe, expect, it } from 'vitest';
import { draftsIn, openSchool, placeOf, runsIn } from './school.ts';

const YEAR = 365 * 24 * 3_600_000;

async function lesson() {
  const school = await openSchool();
  const [ada, ben] = school.room.pupils;
  return { school, ada, ben, tab: await school.seat(ada), params: { pupil: ada.id } };
}

describe('signing out', () => {
  it('sends the work, and then erases it from every tab', async () => {
    const { school, ada, tab } = await lesson();
    const other = await tab.device.openTab();
    tab.edit('lane', 'left');
    await tab.signOut();
    await school.settle();
    expect(draftsIn(await school.workOf(ada))).toEqual(['left']);
    expect([other.link.desk, other.link.signedOutBecause, await other.stored(ada)]).toEqual([null, null, []]);
  });

  it('keeps the work through an outage and a reload', async () => {
    const { school, ada, tab } = await lesson();
    tab.device.isOnline = false;
    await tab.play('lane', 'win');
    await tab.signOut();
    await tab.reload();
    tab.device.isOnline = true;
    await school.settle();
    expect([runsIn(await school.workOf(ada)), await tab.stored(ada)]).toEqual([['win'], []]);
  });

  it('trusts no receipt from before the server was restored', async () => {
    const { school, ada, tab } = await lesson();
    const backup = await school.backUp();
    await tab.play('lane', 'win');
    await school.settle();
    tab.device.isOnline = false;
    await tab.signOut();
    await school.restore(backup);
    tab.device.isOnline = true;
    await school.settle();
    expect([runsIn(await school.workOf(ada)), await tab.stored(ada)]).toEqual([['win'], []]);
  });
});

it('keeps a win that a restored server has lost with the sign-in, and sends it again unasked', async () => {
  const school = await openSchool();
  const [ada] = school.room.pupils;
  const backup = await school.backUp();
  const tab = await school.seat(ada);
  await tab.play('lane', 'win');
  await school.restore(backup);
  await school.settle();
  expect([tab.link.desk, tab.link.signedOutBecause]).toEqual([null, 'restored']);
  expect([runsIn(await school.workOf(ada)), await tab.stored(ada)]).toEqual([['win'], []]);
});

it('keeps the work of a ticket that has run out, and sends it at the next sign-in', async () => {
  const { school, ada, tab } = await lesson();
  await school.db.updateTable('tokens').set({ expires_at: 0 }).where('pupil_id', '=', ada.id).execute();
  await tab.play('lane', 'win');
  await school.settle();
  expect([tab.link.desk, tab.link.signedOutBecause]).toEqual([null, 'forgotten']);
  await tab.signIn(ada);
  await school.settle();
  expect([runsIn(await school.workOf(ada)), tab.link.signedOutBecause]).toEqual([['win'], null]);
});

describe('a pupil whom the server signs out is told why', () => {
  it.each([
    ['new-password', ({ school, params }) => school.ask('POST /api/pupils/:pupil/password', { params })],
    ['removed', ({ school, params }) => school.ask('PATCH /api/pupils/:pupil', { params, body: { isRemoved: true } })],
    ['erased', ({ school, params }) => school.ask('DELETE /api/pupils/:pupil', { params })],
    [
      'merged',
      ({ school, ada, ben }) =>
        school.ask('POST /api/pupils/:pupil/merge', { params: { pupil: ben.id }, body: { from: ada.id } }),
    ],
    ['listed', ({ tab }) => Object.assign(tab.device, { cookie: '' }) && tab.reload()],
  ])('%s', async (reason, cause) => {
    const setting = await lesson();
    const { school, tab } = setting;
    await cause(setting);
    await school.settle();
    expect([tab.link.desk, tab.link.signedOutBecause]).toEqual([null, reason]);
    tab.link.dismissSignedOut();
    expect(tab.link.signedOutBecause).toBeNull();
  });
});

describe("an erased pupil's unsent work leaves the device", () => {
  const erase = ({ school }, { id }) => school.ask('DELETE /api/pupils/:pupil', { params: { pupil: id } });
  it.each([
    ['when they are erased', (setting) => erase(setting, setting.ada)],
    ['when they have signed out first', (setting) => setting.tab.signOut().then(() => erase(setting, setting.ada))],
    [
      'when their class is erased',
      ({ school }) => school.ask('DELETE /api/classes/:class', { params: { class: school.room.id } }),
    ],
    [
      'when the pupil that they were merged into is erased',
      async (setting) => {
        const { school, ada, ben } = setting;
        await school.ask('POST /api/pupils/:pupil/merge', { params: { pupil: ben.id }, body: { from: ada.id } });
        await erase(setting, ben);
      },
    ],
  ])('%s', async (_, cause) => {
    const setting = await lesson();
    const { school, ada, tab } = setting;
    tab.device.isOnline = false;
    await tab.play('lane', 'unsent');
    await cause(setting);
    tab.device.isOnline = true;
    await school.settle();
    expect(await tab.stored(ada)).toEqual([]);
    expect(JSON.stringify(tab.pupils.device.rows)).not.toMatch(new RegExp(`Ada|${ada.id}`));
  });
});

describe('disowned work', () => {
  it('leaves every device and tab, even one that was out of reach and sends it again', async () => {
    const { school, ada, tab } = await lesson();
    const [elsewhere, beside] = [await school.seat(ada), await tab.device.openTab()];
    tab.edit('lane', 'hers');
    tab.device.skew += 60_000;
    tab.edit('lane', 'his');
    await tab.play('lane', 'his');
    await school.settle();
    expect(elsewhere.progress.starsAt(placeOf('lane'))).toBe(3);
    elsewhere.device.isOnline = false;
    await tab.do(() => tab.link.disown(tab.progress.stretches.at(-1).from));
    await school.settle();
    elsewhere.device.isOnline = true;
    await elsewhere.reload();
    await school.settle();
    for (const work of [await school.workOf(ada), await elsewhere.progress.work(), await beside.progress.work()])
      expect([runsIn(work), draftsIn(work)]).toEqual([[], ['hers']]);
  });

  it('is all that was made since the chosen stretch, though the clock was put back in between', async () => {
    const { tab } = await lesson();
    await tab.play('lane', 'hers');
    await tab.play('lawn', 'his');
    const { from } = tab.progress.stretches.at(-1);
    tab.device.skew = -YEAR;
    await tab.play('lane', 'his too');
    await tab.do(() => tab.link.disown(from));
    expect(runsIn(await tab.progress.work())).toEqual(['hers']);
  });
});
