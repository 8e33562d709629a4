import type { Stars } from '../../core/engine/stars.ts';
import { SERVER_META } from '../../data/api/terms.ts';
import type { Course } from '../../data/curriculum/course.ts';
import type { Feedback } from '../../data/marking/feedback.ts';
import type { Pupils } from '../../data/progress/pupils.ts';
import type { LevelAddress } from '../../data/progress/records.ts';

/** What the lab knows of a class server. `features/classroom/` fills it in. It fires `change`. */
export interface Classroom extends EventTarget {
  /** Whether a pupil of a class is the one playing. */
  readonly isSignedIn: boolean;
  /** Whether their teacher has called "Eyes up". */
  readonly isPaused: boolean;
  /** Why the server signed the last pupil out, until they have been told. */
  readonly signedOutBecause: string | null;
  /** What their teacher has assigned. The list is the same object until it changes. */
  readonly courses: readonly Course[];
  /** The stars that a level has from wins on the very same puzzle in other courses. */
  sharedStarsAt(address: LevelAddress): Stars;
  /** Their teacher's comment and mark on a project. */
  feedbackAt(address: LevelAddress): Feedback | undefined;
  /** Tells it which level is on show, if any. */
  visit(address: LevelAddress | null): void;
}

/** Whether a class server sent this page. It says so in the page, so a static host is asked nothing. */
export const isServed = (): boolean => document.querySelector(`meta[name="${SERVER_META}"]`) !== null;

export type OpenClassroom = (pupils: Pupils) => Promise<Classroom>;
