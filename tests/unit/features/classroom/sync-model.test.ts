// Random lessons on two devices with two tabs each. Every run and every edit carries a word of its own, so that the
// end can be held against a plain list of who made what.
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { claimableWorkOf } from '../../../../src/features/classroom/claimable-work.ts';
import { Outbox } from '../../../../src/features/classroom/outbox.ts';
import { draftsIn, openSchool, placeOf, runsIn } from './school.ts';

const LEVELS = ['lane', 'lawn'];
const YEAR = 365 * 24 * 3_600_000;
const wordsIn = (drafts) => drafts.flatMap((text) => text?.split(' ') ?? []);

afterEach(() => vi.restoreAllMocks());

class Lesson {
  /** Each is `{ word, child, device }`. Ada is on the list twice, so a child is known by name. */
  runs = [];
  edits = [];
  /** Words that a child's drafts may hold though another made them, having been built on. */
  borrowed = [];
  words = 0;
  backup = null;

  async begin() {
    this.school = await openSchool(['Ada', 'Ben', 'Ada']);
    this.listed = [...this.school.room.pupils];
    this.devices = [this.school.device(YEAR), this.school.device(-YEAR)];
    this.tabs = [];
    for (const device of this.devices) this.tabs.push(await device.openTab(), await device.openTab());
    // Work that a device has handed over and erased since a backup is lost with the server, by anyone's design.
    const { erase } = Outbox.prototype;
    const forgetBackup = () => (this.backup = null);
    vi.spyOn(Outbox.prototype, 'erase').mockImplementation(function () {
      forgetBackup();
      return erase.call(this);
    });
    for (const tab of [this.tabs[0], this.tabs[2]]) await this.seat(tab, this.listed[0]);
  }

  async seat(tab, pupil) {
    Object.assign(tab.device, { isOnline: true, losesAnswers: false });
    await this.school.quiet();
    if (tab.link.desk) await tab.signOut();
    await this.school.quiet();
    await tab.signIn(pupil);
    for (let found; (found = await claimableWorkOf(pupil, tab.pupils, []));) await found.settle(true);
    await this.school.quiet();
  }

  async make(tab, level, isRun, child = tab.link.desk.pupil.name, follows = true) {
    const made = { word: `w${this.words++}`, child, device: tab.device };
    (isRun ? this.runs : this.edits).push(made);
    await (isRun ? tab.play(level, made.word) : tab.edit(level, made.word, follows));
    if (isRun) return made;
    // A pupil who builds on a wrong edit before they hear that it was disowned keeps it.
    const onShow = wordsIn([tab.player(level, false).text]);
    const elsewhere = this.edits.filter(({ word, device }) => onShow.includes(word) && device !== tab.device);
    this.borrowed.push(...elsewhere.map(({ word }) => `${child} ${word}`));
    return made;
  }

  steps = {
    edit: ({ tab, level, flag }) => tab.link.desk && this.make(tab, level, false, undefined, flag),
    run: ({ tab, level }) => tab.link.desk && this.make(tab, level, true),
    swap: ({ tab, level }) => tab.link.desk && tab.player(level).drafts.swap(),
    wait: () => this.school.settle(),
    reload: ({ tab }) => tab.reload(),
    outage: ({ tab, flag }) => Object.assign(tab.device, flag ? { isOnline: false } : { losesAnswers: true }),
    reconnect: ({ tab }) => Object.assign(tab.device, { isOnline: true, losesAnswers: false }) && tab.reconnect(),
    setClock: ({ tab, number }) => (tab.device.skew = ((number % 5) - 2) * YEAR),
    signIn: ({ tab, number }) => this.seat(tab, this.listed[number % this.listed.length]),
    signOut: ({ tab }) => tab.signOut(),

    disown: async ({ tab, level, flag }) => {
      await this.school.quiet();
      if (!tab.link.desk) return;
      const maker = this.listed.find(({ name }) => name !== tab.link.desk.pupil.name);
      tab.device.skew += 60_000;
      const { word } = await this.make(tab, level, false, maker.name);
      const { from } = tab.do(() => tab.progress.stretches.at(-1));
      this.borrowed.push(...wordsIn([tab.player(level, false).text]).map((one) => `${maker.name} ${one}`));
      await this.make(tab, level, true, maker.name);
      // The other device may hear of the work before it is disowned.
      if (flag) await tab.do(() => tab.link.tidyUp()).then(() => this.school.quiet());
      await tab.do(() => tab.link.disown(from));
      expect(wordsIn(draftsIn(await tab.progress.work()))).not.toContain(word);
      await this.seat(tab, maker);
    },

    merge: async () => {
      if (this.listed.length < 3) return;
      const [params, body] = [{ pupil: this.listed[0].id }, { from: this.listed.pop().id }];
      await this.school.ask('POST /api/pupils/:pupil/merge', { params, body });
      this.backup = null;
    },
    backUp: async () => (this.backup = await this.school.backUp()),
    restore: async () => {
      await this.school.quiet();
      if (this.backup) await this.school.restore(this.backup);
    },
  };

  /** Everyone comes back to each device once, which is all that syncing may ask for. */
  async end() {
    await this.steps.merge();
    for (const pupil of this.listed.toReversed()) {
      for (const tab of [this.tabs[0], this.tabs[2]]) await this.seat(tab, pupil);
      await this.school.settle();
    }
  }
}

const WEIGHTS = { edit: 8, run: 5, swap: 1, wait: 2, reload: 1, outage: 3, reconnect: 2, setClock: 2 };
const RARE = { signIn: 2, signOut: 1, disown: 2, merge: 1, backUp: 2, restore: 2 };
const kinds = Object.entries({ ...WEIGHTS, ...RARE }).flatMap(([kind, weight]) => Array(weight).fill(kind));
const step = fc.record({
  kind: fc.constantFrom(...kinds),
  tab: fc.nat(3),
  level: fc.constantFrom(...LEVELS),
  flag: fc.boolean(),
  number: fc.nat(29),
});
const numRuns = Number(process.env.SYNC_LESSONS ?? 12);
const lessons = fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), { seed: 12, numRuns, unbiased: true });

it.each(lessons.map((steps, number) => [number, steps]))('loses and doubles nothing in lesson %i', async (_, steps) => {
  const lesson = new Lesson();
  await lesson.begin();
  for (const one of steps) await lesson.steps[one.kind]({ ...one, tab: lesson.tabs[one.tab] });
  await lesson.end();

  const { school, listed, tabs, borrowed } = lesson;
  for (const pupil of listed) {
    const work = await school.workOf(pupil);
    const theirs = (made) => made.filter(({ child }) => child === pupil.name).map(({ word }) => word);
    expect(runsIn(work).toSorted()).toEqual(theirs(lesson.runs).toSorted());
    const words = new Set(wordsIn(draftsIn(work)).filter(Boolean));
    expect(theirs(lesson.edits).filter((word) => !words.has(word))).toEqual([]);
    const strays = [...words].filter((word) => !theirs(lesson.edits).includes(word));
    expect(strays.filter((word) => !borrowed.includes(`${pupil.name} ${word}`))).toEqual([]);
  }

  const work = await school.workOf(listed[0]);
  for (const tab of tabs) {
    expect(runsIn(await tab.progress.work())).toEqual(runsIn(work));
    for (const level of LEVELS)
      expect(tab.progress.draftsAt(placeOf(level))).toEqual(work.drafts.filter((draft) => draft.level === level));
  }
});
