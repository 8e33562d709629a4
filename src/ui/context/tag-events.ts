import type { Answer } from '../../core/engine/level.ts';
import type { Result } from '../../core/engine/run.ts';
import type { Program } from '../../core/language/program.ts';

/** What a host page hears from its tag. */
export interface TurtleLabEventMap {
  'turtle-change': CustomEvent<{ readonly program: Program }>;
  'turtle-result': CustomEvent<Result & { readonly level: string; readonly program: Answer }>;
  'turtle-error': CustomEvent<{ readonly message: string }>;
}
