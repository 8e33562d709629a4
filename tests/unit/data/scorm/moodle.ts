// A stand-in for Moodle's SCORM 1.2 player. It behaves as mod/scorm's lib.php and datamodels/scorm_12.js do in what
// matters to us: a commit carries only what has changed, and counts it as sent before the request is made.
const STATUS = 'cmi.core.lesson_status';
const WRITE_ONLY = ['cmi.core.exit', 'cmi.core.session_time'];

export class Moodle {
  /** What the server holds for the latest attempt. */
  tracks = {};
  /** Asked before each request. */
  isReachable = () => true;

  /** The `API` of one visit. */
  enter({ preview = false, newAttempt = false } = {}) {
    const isDone = ['completed', 'passed', 'failed'].includes(this.tracks[STATUS]);
    if (isDone && newAttempt) this.tracks = {};
    const mode = preview ? 'browse' : isDone && !newAttempt ? 'review' : 'normal';
    const given = {
      'cmi.core.student_id': 'ada',
      'cmi.core.student_name': 'Okafor, Ada',
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
    };
    const cmi = { [STATUS]: 'not attempted', ...this.tracks };
    const collected = { ...cmi };
    const store = () => {
      const changes = Object.entries(cmi).filter(([name, value]) => value !== (collected[name] ?? ''));
      Object.assign(collected, cmi);
      if (!this.isReachable()) return 'false';
      Object.assign(this.tracks, Object.fromEntries(changes));
      return 'true';
    };
    return {
      LMSInitialize: () => 'true',
      LMSGetValue: (name) => (WRITE_ONLY.includes(name) ? '' : (given[name] ?? cmi[name] ?? '')),
      LMSSetValue(name, value) {
        if (name in given || (name === STATUS && value === 'not attempted')) return 'false';
        // A score is kept as a number, so "50.0" is no change from "50".
        cmi[name] = name.startsWith('cmi.core.score.') ? Number(value) : value;
        return 'true';
      },
      LMSCommit: store,
      LMSFinish() {
        if (cmi[STATUS] === 'not attempted') cmi[STATUS] = 'completed';
        return store();
      },
    };
  }
}
