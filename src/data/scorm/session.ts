import type { Lms } from './lms.ts';
import { isTrue, Sender, type Values } from './sender.ts';
import { isFromNewerRelease, readSuspendData, writeSuspendData, type ScormProgress } from './suspend-data.ts';

/** A course's levels by id, in order, and those of them that do not count. */
export interface Syllabus {
  readonly levels: readonly string[];
  readonly optional: readonly string[];
  /** A project stands at 1 once it is made. It counts towards completion, and never towards the score. */
  readonly projects?: readonly string[];
}

const MOST_STARS = 3;

/** One visit by one learner. Everything is committed as it happens, since a frame can go without any exit event. */
export class ScormSession {
  readonly learner: { readonly id: string; readonly name: string };
  standing: ScormProgress;
  /** Whether the LMS holds what a newer release wrote. That is left as it is, so stars do not follow the learner. */
  readonly isOutdated: boolean;
  /** Why the LMS gives no credit for this visit, if it gives none. Moodle opens a completed attempt for `review`. */
  readonly noCredit: 'review' | 'preview' | null;

  private readonly began = Date.now();
  private readonly sender: Sender;
  private isOver = false;

  /** Null if the LMS will not begin. */
  static begin(lms: Lms, syllabus: Syllabus): ScormSession | null {
    return isTrue(lms.LMSInitialize('')) ? new ScormSession(lms, syllabus) : null;
  }

  private constructor(
    private readonly lms: Lms,
    private readonly syllabus: Syllabus,
  ) {
    this.sender = new Sender(lms);
    this.learner = { id: this.get('cmi.core.student_id'), name: this.get('cmi.core.student_name') };
    const suspended = this.get('cmi.suspend_data');
    this.standing = readSuspendData(suspended, syllabus.levels);
    this.isOutdated = isFromNewerRelease(suspended);
    const visit = this.get('cmi.core.lesson_mode') === 'review' ? 'review' : 'preview';
    this.noCredit = this.get('cmi.core.credit') === 'no-credit' ? visit : null;
    this.commit();
  }

  /** Whether the LMS has all that it has been told. If not, the next report tells it again. */
  get isSaved(): boolean {
    return this.sender.isSaved;
  }

  /** Stars never go down. */
  report({ level = this.standing.level, stars = [] }: Partial<ScormProgress>): void {
    const before = this.standing;
    this.standing = { level, stars: before.stars.map((had, index) => Math.max(had, stars[index] ?? 0)) };
    if (!this.isSaved || JSON.stringify(this.standing) !== JSON.stringify(before)) this.commit();
  }

  finish(): void {
    if (this.isOver) return;
    this.commit();
    this.isOver = true;
    this.lms.LMSFinish('');
  }

  private commit(): void {
    if (this.isOver) return;
    this.sender.send({
      ...(this.noCredit ? this.browsed() : this.marks()),
      ...(!this.isOutdated && { 'cmi.suspend_data': writeSuspendData(this.standing, this.syllabus.levels) }),
      // Without it, an LMS may begin the next visit with nothing.
      'cmi.core.exit': 'suspend',
      'cmi.core.session_time': timespan(Date.now() - this.began),
    });
  }

  /** Moodle takes a visit that ends with no status for a completion, after which no visit would earn credit. */
  private browsed(): Values {
    const isUntouched = this.get('cmi.core.lesson_status') === 'not attempted';
    return isUntouched && this.get('cmi.core.lesson_mode') === 'browse' ? { 'cmi.core.lesson_status': 'browsed' } : {};
  }

  /** A mark that the LMS already has is never lowered, and there is no score until a level has been won. */
  private marks(): Values {
    const { levels, optional, projects = [] } = this.syllabus;
    const all = levels.map((id, index) => ({ id, stars: this.standing.stars[index] ?? 0 }));
    const required = all.filter(({ id }) => !optional.includes(id));
    const counted = required.length ? required : all;
    const scored = counted.filter(({ id }) => !projects.includes(id));
    const earned = scored.reduce((sum, { stars }) => sum + stars, 0);
    const score = Math.floor((100 * earned) / (MOST_STARS * scored.length));
    const wasDone = ['completed', 'passed'].includes(this.get('cmi.core.lesson_status'));
    const best = Math.max(score, Math.floor(Number(this.get('cmi.core.score.raw'))) || 0);
    return {
      ...(!wasDone && { 'cmi.core.lesson_status': counted.every(({ stars }) => stars) ? 'completed' : 'incomplete' }),
      ...(earned > 0 && { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', 'cmi.core.score.raw': String(best) }),
    };
  }

  private get(name: string): string {
    return this.sender.stored(name);
  }
}

/** `HH:MM:SS`, with as many hours as there are. */
function timespan(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}
