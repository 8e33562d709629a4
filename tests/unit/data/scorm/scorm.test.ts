import fc from 'fast-check';
import { Scorm12API } from 'scorm-again/scorm12';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../../src/core/input/limits.ts';
import { findLms } from '../../../../src/data/scorm/lms.ts';
import { ScormSession } from '../../../../src/data/scorm/session.ts';
import { readSuspendData, writeSuspendData } from '../../../../src/data/scorm/suspend-data.ts';

const idsFor = (count) => Array.from({ length: count }, (_, index) => `a-level-with-a-long-name-${index}`);

describe('suspend data', () => {
  it('gives back the position and the stars', () =>
    fc.assert(
      fc.property(fc.array(fc.nat(3), { minLength: 1 }), fc.option(fc.nat()), (stars, place) => {
        const levels = idsFor(stars.length);
        const standing = { stars, level: place === null ? undefined : levels[place % levels.length] };
        expect(readSuspendData(writeSuspendData(standing, levels), levels)).toEqual(standing);
      }),
      { seed: 7 },
    ));

  it('fits 4,096 characters for the largest course', () => {
    const levels = idsFor(LIMITS.levelsInCourse);
    expect(writeSuspendData({ level: levels.at(-1), stars: levels.map(() => 3) }, levels).length).toBeLessThanOrEqual(
      4096,
    );
  });

  it('gives no stars to the wrong level after the course has changed', () => {
    const written = writeSuspendData({ level: 'a', stars: [3, 0] }, ['a', 'b']);
    expect(readSuspendData(written, ['b', 'a'])).toEqual({ stars: [0, 0] });
  });

  it('keeps what it can when an LMS has cut it short', () => {
    const levels = idsFor(4);
    expect(readSuspendData(writeSuspendData({ stars: [3, 2, 1, 1] }, levels).slice(0, -1), levels).stars).toEqual([
      3, 2, 0, 0,
    ]);
  });
});

describe('finding the LMS', () => {
  const API = { LMSInitialize() {} };
  const top = (fields = {}) => Object.defineProperty(fields, 'parent', { value: fields });
  const foreign = (parent) => ({
    parent,
    get API() {
      throw new Error('SecurityError');
    },
  });

  it('looks past a parent of another origin', () => expect(findLms({ parent: foreign(top({ API })) })).toBe(API));
  it('looks in the opener’s parents', () =>
    expect(findLms({ parent: top({ opener: { parent: top({ API }) } }) })).toBe(API));
  it('gives up on a closed opener, and on something else called API', () =>
    expect(findLms(top({ API: {}, opener: { parent: null } }))).toBeUndefined());
});

describe('a session', () => {
  const syllabus = { levels: ['a', 'b', 'extra'], optional: ['extra'] };

  function begin(cmi = {}, levels = syllabus) {
    const lms = new Scorm12API({ logLevel: 5 });
    lms.loadFromJSON({ cmi });
    const calls = [];
    for (const name of ['LMSSetValue', 'LMSCommit', 'LMSFinish']) lms.on(name, () => calls.push(name));
    const marks = () => [lms.cmi.core.lesson_status, lms.cmi.core.score.raw];
    return { lms, calls, marks, session: ScormSession.begin(lms, levels) };
  }

  it('commits a whole score after each win, and is complete without the optional level', () => {
    const { session, calls, marks } = begin();
    expect(marks()).toEqual(['incomplete', '']);
    session.report({ stars: [2] });
    expect([...marks(), calls.at(-1), session.isSaved]).toEqual(['incomplete', '33', 'LMSCommit', true]);
    session.report({ stars: [3, 3] });
    expect(marks()).toEqual(['completed', '100']);
  });

  it('waits for a project to be made, and leaves it out of the score', () => {
    const { session, marks } = begin({}, { ...syllabus, projects: ['b'] });
    session.report({ stars: [3] });
    expect(marks()).toEqual(['incomplete', '100']);
    session.report({ stars: [3, 1] });
    expect(marks()).toEqual(['completed', '100']);
  });

  it('gives no score for a package that holds only a project', () => {
    const { session, marks } = begin({}, { levels: ['art'], optional: [], projects: ['art'] });
    session.report({ stars: [1] });
    expect(marks()).toEqual(['completed', '']);
  });

  it('lowers neither a score nor a status that the LMS has', () => {
    const { session, marks } = begin({ core: { lesson_status: 'passed', score: { raw: '80' } } });
    session.report({ stars: [1] });
    expect(marks()).toEqual(['passed', '80']);
  });

  it('sets no marks when the visit is not for credit', () => {
    const { session, marks } = begin({ core: { credit: 'no-credit' } });
    session.report({ stars: [3, 3] });
    expect(marks()).toEqual(['not attempted', '']);
  });

  it('says nothing when nothing has changed, and nothing after it has finished', () => {
    const { session, calls } = begin();
    calls.length = 0;
    session.report({ stars: [0, 0, 0] });
    expect(calls).toEqual([]);
    session.finish();
    session.report({ stars: [3] });
    session.finish();
    expect(calls.slice(calls.indexOf('LMSFinish'))).toEqual(['LMSFinish']);
  });

  it('leaves what a newer release wrote as it is, and still sends the score', () => {
    const { session, lms, marks } = begin({ suspend_data: '2.anything' });
    session.report({ stars: [3] });
    expect([session.isOutdated, lms.cmi.suspend_data, marks()]).toEqual([true, '2.anything', ['incomplete', '50']]);
  });

  it('tries a refused commit again', () => {
    const { session, lms } = begin();
    const commit = lms.LMSCommit;
    lms.LMSCommit = () => 'false';
    session.report({ stars: [3] });
    expect(session.isSaved).toBe(false);
    lms.LMSCommit = commit;
    session.report({});
    expect(session.isSaved).toBe(true);
  });
});
