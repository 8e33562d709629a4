import type { Phrase } from '../../text/catalogue.ts';
import { texts } from './texts.ts';

/** How a gradebook speaks of the pupils whose work has come, and of one whose work has not. */
export interface Wording {
  present(done: number, count: number): Phrase;
  readonly absent: Phrase;
}

export const HANDED_IN: Wording = {
  present: (done, count) => texts('handedInCount', { done, count }),
  absent: texts('notHandedIn'),
};

export const STARTED: Wording = {
  present: (done, count) => texts('startedCount', { done, count }),
  absent: texts('notStarted'),
};
