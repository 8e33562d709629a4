import type { Lms } from './lms.ts';

export type Values = Readonly<Record<string, string>>;

/** Some LMSs give a boolean in place of the string. */
export const isTrue = (answer: unknown): boolean => String(answer) === 'true';

/**
 * For each element, a value that differs from the one to be sent, and does no harm if the LMS is left with it.
 * A score is one less, which is still no less than the score that it is to replace.
 */
const NEARLY: Readonly<Record<string, (value: string) => string>> = {
  'cmi.core.lesson_status': (status) => (status === 'incomplete' ? 'browsed' : 'incomplete'),
  'cmi.core.score.raw': (score) => String(Math.max(0, Number(score) - 1)),
  'cmi.core.score.min': () => '1',
  'cmi.core.score.max': () => '99',
  'cmi.suspend_data': (data) => `${data}.`,
  'cmi.core.exit': () => '',
};

/** Commits values to an LMS, and sees that those of a failed commit are really sent again. */
export class Sender {
  /** Whether the last commit went through. */
  isSaved = true;

  /** The elements of commits that failed, where the LMS may still have another value. */
  private readonly unsent = new Set<string>();
  private readonly saved = new Map<string, string>();

  constructor(private readonly lms: Lms) {}

  /** The value that the LMS has stored. After a failed commit, asking it would give the one that was lost. */
  stored(name: string): string {
    if (!this.unsent.has(name)) this.saved.set(name, String(this.lms.LMSGetValue(name) ?? ''));
    return this.saved.get(name) ?? '';
  }

  send(values: Values): void {
    // Moodle sends only what has changed since the last commit, even if that one failed. So each is changed and back.
    const again = Object.entries(values).filter(([name]) => this.unsent.has(name) && name in NEARLY);
    if (again.length) this.commit(again.map(([name, value]) => [name, NEARLY[name]!(value)]));
    this.isSaved = this.commit(Object.entries(values));
    if (this.isSaved) this.unsent.clear();
    for (const [name, value] of Object.entries(values)) {
      if (this.isSaved) this.saved.set(name, value);
      else if (this.saved.get(name) !== value) this.unsent.add(name);
    }
  }

  private commit(values: readonly (readonly [string, string])[]): boolean {
    try {
      const answers = values.map(([name, value]) => this.lms.LMSSetValue(name, value));
      return [...answers, this.lms.LMSCommit('')].every(isTrue);
    } catch {
      // Some let the error of a request that could not be made reach us.
      return false;
    }
  }
}
