import type { Level } from '../engine/level.ts';
import type { Recording } from '../engine/recording.ts';
import type { Program } from '../language/program.ts';
import type { OutputOf } from '../solver-worker/jobs.ts';
import { FALLBACK_LANGUAGE } from '../text/catalogue.ts';

export type Findings = OutputOf<'check'>;

/** Most levels are settled by a short search. Only one that is left in doubt gets the long one. */
const SEARCH_STEPS = [1_000_000, 30_000_000];

/** Whether a level can be won, and what is wrong with it, from the solver's worker. */
export async function findingsOn(level: Level, lang: string, signal: AbortSignal): Promise<Findings> {
  const { askSolver } = await import('../solver-worker/client.ts');
  let findings: Findings = [];
  for (const steps of SEARCH_STEPS) {
    findings = await askSolver({ job: 'check', level, input: null, lang, bounds: { steps } }, { signal });
    if (findings[0]!.code !== 'not-sure') break;
  }
  return findings;
}

/** What to play or print as a level's answer: its own, or else the solver's. */
export async function answerTo(level: Level, signal: AbortSignal): Promise<Program | Recording | undefined> {
  if (level.kind === 'predict') return level.starter;
  return level.solution ?? (await findingsOn(level, FALLBACK_LANGUAGE, signal))[0]!.program;
}
