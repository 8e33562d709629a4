import { onTestFinished } from 'vitest';
import { Progress } from '../../src/data/progress/progress.ts';
import { randomId } from '../../src/data/progress/records.ts';

/** Lets go of a store when the test ends. */
export function untilTestEnds(store) {
  onTestFinished(() => store.disconnect());
  return store;
}

/** Work that no other test sees. */
export const unstoredProgress = () => untilTestEnds(new Progress(randomId()));
