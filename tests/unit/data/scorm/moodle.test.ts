import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ScormSession } from '../../../../src/data/scorm/session.ts';
import { Moodle } from './moodle.ts';

const syllabus = { levels: ['a', 'b'], optional: [] };
const visit = (moodle, how) => ScormSession.begin(moodle.enter(how), syllabus);
const marksIn = ({ tracks }) => [tracks['cmi.core.lesson_status'], tracks['cmi.core.score.raw']];

describe('in Moodle', () => {
  it('the score, the completion and the stars of a failed commit arrive with the next', () => {
    const moodle = new Moodle();
    const session = visit(moodle);
    moodle.isReachable = () => false;
    session.report({ stars: [3, 3] });
    session.report({});
    expect([session.isSaved, ...marksIn(moodle)]).toEqual([false, 'incomplete', undefined]);
    moodle.isReachable = () => true;
    session.report({});
    expect([session.isSaved, ...marksIn(moodle)]).toEqual([true, 'completed', 100]);
    expect(visit(moodle).standing.stars).toEqual([3, 3]);
  });

  it('whichever requests fail, no score goes down, and "saved" means that the server has it all', () => {
    const reports = fc.array(fc.record({ stars: fc.tuple(fc.nat(3), fc.nat(3)), level: fc.constantFrom('a', 'b') }));
    fc.assert(
      fc.property(reports, fc.array(fc.boolean(), { size: 'medium' }), (reports, outages) => {
        const [moodle, sound] = [new Moodle(), new Moodle()];
        const fates = outages.values();
        moodle.isReachable = () => !fates.next().value;
        const [session, twin] = [visit(moodle), visit(sound)];
        const held = ({ tracks }) => ({ ...tracks, 'cmi.core.session_time': '' });
        for (const report of [...reports, ...outages.map(() => ({}))]) {
          const [, before = 0] = marksIn(moodle);
          session.report(report);
          twin.report(report);
          expect(marksIn(moodle)[1] ?? 0).toBeGreaterThanOrEqual(before);
          if (session.isSaved) expect(held(moodle)).toEqual(held(sound));
        }
        expect(session.isSaved).toBe(true);
      }),
      { seed: 12, numRuns: 300 },
    );
  });

  it('a commit that throws is tried again', () => {
    const moodle = new Moodle();
    const session = visit(moodle);
    moodle.isReachable = () => {
      throw new Error('NetworkError');
    };
    session.report({ stars: [3] });
    moodle.isReachable = () => true;
    session.finish();
    expect(marksIn(moodle)).toEqual(['incomplete', 50]);
  });

  it('a visit after completion is known to earn nothing, and a new attempt takes the better stars', () => {
    const moodle = new Moodle();
    visit(moodle).report({ stars: [1, 2] });
    const review = visit(moodle);
    review.report({ stars: [3, 3] });
    expect([review.noCredit, ...marksIn(moodle)]).toEqual(['review', 'completed', 50]);
    const again = visit(moodle, { newAttempt: true });
    again.report({ stars: [3, 3] });
    expect([again.noCredit, ...marksIn(moodle)]).toEqual([null, 'completed', 100]);
  });

  it('a preview does not use up the attempt', () => {
    const moodle = new Moodle();
    const preview = visit(moodle, { preview: true });
    preview.finish();
    expect([preview.noCredit, visit(moodle).noCredit]).toEqual(['preview', null]);
  });
});
