import type { Phrase } from '../../../core/text/catalogue.ts';
import { texts } from './texts.ts';

/** How a gradebook speaks of the pupils whose work has come, and of one whose work has not. */
export interface GradebookTexts {
  present(done: number, count: number): Phrase;
  readonly absent: Phrase;
}

export const HANDED_IN: GradebookTexts = {
  present: (done, count) => texts('handedInCount', { done, count }),
  absent: texts('notHandedIn'),
};

export const STARTED: GradebookTexts = {
  present: (done, count) => texts('startedCount', { done, count }),
  absent: texts('notStarted'),
};
