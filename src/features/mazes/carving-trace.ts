import type { Moment } from '../../core/engine/moment.ts';
import { Trace } from '../../core/engine/trace.ts';
import type { Carving } from '../../games/turtle/maze/carve.ts';

export interface CarvingWorld {
  readonly step: number;
}

export interface Carved {
  readonly type: 'carved';
}

const CARVED: readonly Carved[] = [{ type: 'carved' }];

/** A carving as a run, a step to a moment, so that the usual controls work on it. */
export function traceOf({ steps }: Carving): Trace {
  const momentAt = (step: number): Moment => ({
    world: { step } satisfies CarvingWorld,
    events: step ? CARVED : [],
    actions: step,
    ending: step === steps ? { outcome: 'win', reason: 'carved' } : null,
    block: null,
    midBlock: false,
  });
  return new Trace({ start: momentAt(0), next: ({ actions }) => momentAt(actions + 1) }).extend();
}
