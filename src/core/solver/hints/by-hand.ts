import { dequal } from 'dequal';
import type { Input } from '../../engine/game.ts';
import type { Puzzle } from '../../engine/level.ts';
import { inputsOf, isRecording, type Recording } from '../../engine/recording.ts';
import { tracesOf, wins } from '../../engine/run.ts';
import { Budget } from '../budget.ts';
import { routeFrom } from '../fewest-actions.ts';

/** Help for play by hand. */
export type HandHint =
  /** The whole way from here, of which the pupil is shown the first move. */
  | { readonly kind: 'next'; readonly route: readonly Input[] }
  /** Only the first `keep` inputs lead to a position from which a win is known. */
  | { readonly kind: 'back'; readonly keep: number; readonly moves: number }
  | { readonly kind: 'watch' };

const STEPS_A_SEARCH = 30_000_000;

export function handHint(puzzle: Puzzle, recording: Recording): HandHint | 'unsolvable' | 'unknown' {
  const { game, level } = puzzle;
  const { solution } = level;
  const stored = solution && wins(puzzle, solution) ? solution : undefined;
  if (game.clock === 'ticks') return stored ? { kind: 'watch' } : 'unknown';
  const trace = tracesOf(puzzle, recording)[0]!.extend();
  const guide = stored && tracesOf(puzzle, stored)[0]!.extend();
  const storedInputs = stored && isRecording(stored) ? inputsOf(stored, game) : undefined;

  /** The rest of the stored solution, if it passes through this world. */
  function storedRoute(world: unknown): Input[] | undefined {
    if (!guide) return undefined;
    const inputs: Input[] = [];
    for (let index = guide.lastIndex - 1; index >= 0; index--) {
      const [before, after] = [guide.at(index).world, guide.at(index + 1).world];
      const leads = (button: string): boolean => dequal(game.step(before, [button]).world, after);
      const input = storedInputs?.[index] ?? (before === after ? [] : game.buttons.filter(leads).slice(0, 1));
      if (input.length) inputs.unshift(input);
      if (dequal(before, world)) return inputs;
    }
    return undefined;
  }

  function routeAt(index: number): readonly Input[] | 'unsolvable' | 'unknown' {
    const { world } = trace.at(index);
    if (game.outcome(world)) return 'unsolvable';
    const known = storedRoute(world);
    if (known) return known;
    const { status, program } = routeFrom(puzzle, world, new Budget({ steps: STEPS_A_SEARCH }));
    return program?.map((action) => [action]) ?? (status === 'unsolvable' ? status : 'unknown');
  }

  const route = routeAt(trace.lastIndex);
  if (typeof route !== 'string') return route.length ? { kind: 'next', route } : 'unknown';
  const fromStart = trace.lastIndex ? routeAt(0) : route;
  if (typeof fromStart === 'string') return fromStart;
  // A position that is lost stays lost, so halving finds the last that is not.
  let [keep, lost] = [0, trace.lastIndex];
  while (lost - keep > 1) {
    const middle = (keep + lost) >> 1;
    if (typeof routeAt(middle) === 'string') lost = middle;
    else keep = middle;
  }
  return { kind: 'back', keep, moves: trace.lastIndex - keep };
}
