import { dequal } from 'dequal';
import { DecisionLog } from './decisions.ts';
import type { GameEvent } from './game.ts';
import { usesWholeNumbersOnly } from './link.ts';
import { framesOf, topFrameOf, type MachineState } from './machine-state.ts';
import type { Machine } from './machine.ts';

/** A run of fewer steps is over too soon for skipping to pay. */
export const STEPS_BEFORE_SKIPPING = { turns: 200_000, ticks: 5000 };
/** How far ahead a try looks for a period. Short ones suit inner loops, and long ones the loops round those. */
const WINDOWS = [32, 256, 2048, 16_384];
const WINDOW_RATIO = 8;
/** A try's gain is the steps that it skipped, in windows. A window that has not been tried is thought well of. */
const GAIN = { untried: 200, worthwhile: 8 };
/** Windows of plain running after a try. The longer rest keeps tries that lead nowhere to a small share of the time. */
const REST = { worthwhile: 1, otherwise: 100 };
const LONGEST_PERIOD = 50_000;
/** A try reads every frame. */
const DEEPEST = 64;

/** What one period of a run adds to each of the machine's counters. */
interface Stride {
  readonly period: number;
  readonly changes: readonly number[];
}

/** The next so many steps of a run. With a stride, they are whole periods that need not be run. */
interface StepBatch {
  readonly steps: number;
  readonly stride?: Stride;
}

/** Asks for steps to be run, and goes on once they have been. */
type SkipPlan<Result> = Generator<StepBatch, Result>;

/**
 * Runs a machine, and skips the rounds of a long loop in which nothing changes but counters, each at a steady pace.
 * The machine ends up exactly as if it had run them. docs/contributors/language.md says why.
 */
export class LoopSkipper {
  private readonly plan: SkipPlan<never>;
  private stretch: StepBatch;
  private left: number;

  constructor(
    private readonly machine: Machine,
    stepsBefore: number,
  ) {
    this.plan = this.tries();
    this.stretch = { steps: stepsBefore };
    this.left = stepsBefore;
  }

  /** As `Machine.run`. */
  run(most: number, events: GameEvent[] | null = null): number {
    let steps = 0;
    while (steps < most && !this.machine.ending) {
      if (this.left === 0) {
        this.stretch = this.plan.next().value;
        this.left = this.stretch.steps;
      }
      const moved = this.advance(Math.min(this.left, most - steps), events);
      this.left -= moved;
      steps += moved;
    }
    return steps;
  }

  private advance(most: number, events: GameEvent[] | null): number {
    const { machine } = this;
    const { stride } = this.stretch;
    if (!stride || events) return machine.run(most, events);
    const { period, changes } = stride;
    const toNextPeriod = this.left % period;
    if (toNextPeriod || most < period) return machine.run(Math.min(most, toNextPeriod || most));
    const periods = Math.floor(most / period);
    let index = 0;
    machine.mapCounters((counter) => (counter + periods * changes[index++]!) | 0);
    return periods * period;
  }

  /** Always tries the window that has lately gained most. */
  private *tries(): SkipPlan<never> {
    // The proof that counters keep their pace holds for whole numbers alone.
    while (!usesWholeNumbersOnly(this.machine.code)) yield { steps: Infinity };
    const gains = WINDOWS.map(() => GAIN.untried);
    for (;;) {
      const best = gains.indexOf(Math.max(...gains));
      const window = WINDOWS[best]!;
      const period = yield* this.guessPeriod(window);
      const skip = period ? yield* this.prove(period) : null;
      if (skip) yield skip;
      gains[best] = (gains[best]! + (skip?.steps ?? 0) / window) / 2;
      yield { steps: window * (gains[best] >= GAIN.worthwhile ? REST.worthwhile : REST.otherwise) };
    }
  }

  /** After how many steps the run is most like it is now, or 0 if it does not come back here. */
  private *guessPeriod(window: number): SkipPlan<number> {
    const { machine } = this;
    const [start, address] = [machine.snapshot(), machine.address];
    if (isTooDeep(start)) return 0;
    let [period, fewest] = [0, Infinity];
    const least = window / WINDOW_RATIO;
    yield { steps: least };
    for (let steps = least; steps < window && fewest > 1; steps++) {
      if (machine.address === address) {
        const now = machine.snapshot();
        const count = differences(start, now);
        if (count < fewest && dequal(start.world, now.world)) [period, fewest] = [steps, count];
      }
      yield { steps: 1 };
    }
    return period;
  }

  /** Watches two periods, and gives the stretch after them that is sure to go the same way. */
  private *prove(period: number): SkipPlan<StepBatch | null> {
    const { machine } = this;
    if (isTooDeep(machine.snapshot())) return null;
    const [position, start] = [machine.position(), this.counters()];
    const first = yield* this.watch(period, position);
    const second = first && (yield* this.watch(period, position));
    if (!second) return null;
    const changes = first.counters.map((counter, index) => counter - start[index]!);
    const isSteady = changes.every((change, index) => change === second.counters[index]! - first.counters[index]!);
    const periods = isSteady ? second.log.periodsAlike(first.log) : 0;
    if (periods) return { steps: periods * period, stride: { period, changes } };
    const divisor = second.log.unevenDivisor(first.log) ?? 1;
    return divisor > 1 && period * divisor <= LONGEST_PERIOD ? yield* this.prove(period * divisor) : null;
  }

  /** Null unless the period comes back to `position`. */
  private *watch(period: number, position: unknown): SkipPlan<{ log: DecisionLog; counters: number[] } | null> {
    const { machine } = this;
    const log = (machine.log = new DecisionLog());
    yield { steps: period };
    machine.log = null;
    for (const room of machine.headroom()) log.sign(room);
    const isBack = !isTooDeep(machine.snapshot()) && dequal(machine.position(), position);
    return isBack ? { log, counters: this.counters() } : null;
  }

  private counters(): number[] {
    const counters: number[] = [];
    this.machine.mapCounters((counter) => (counters.push(counter), counter));
    return counters;
  }
}

const depthOf = (state: MachineState): number => topFrameOf(state)?.depth ?? 0;
const isTooDeep = (state: MachineState): boolean => depthOf(state) > DEEPEST;

/** How many variables and loops stand differently. */
function differences(a: MachineState, b: MachineState): number {
  if (depthOf(a) !== depthOf(b) || a.threads[0]!.action?.steps !== b.threads[0]!.action?.steps) return Infinity;
  const others = framesOf(b, DEEPEST);
  let count = 0;
  for (const [index, frame] of framesOf(a, DEEPEST).entries()) {
    const other = others[index]!;
    if (frame.block !== other.block) return Infinity;
    // A counting loop is counted by its variable.
    if (frame.kind === 'loop' && other.kind === 'loop' && !frame.counter && frame.round !== other.round) count++;
  }
  return count + Object.keys(b.variables).filter((name) => a.variables[name] !== b.variables[name]).length;
}
