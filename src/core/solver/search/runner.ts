import type { Budget } from '../budget.ts';
import { LOST, type PackedState } from '../contract.ts';
import type { Model, ConditionBits } from '../model.ts';
import { ACT, CALL, IF, REPEAT, UNTIL, type SketchBody, type SketchStep, type SketchTest } from './sketch.ts';

/** The run reached something that the sketch leaves open. `SketchRunner.question` says what. */
export const ASKS = -3;
/** The run was too long or too deep to follow, so nothing is known of it. */
export const TOO_LONG = -4;

export type Question<T extends SketchTest> =
  | { readonly about: 'body'; readonly body: SketchBody<T> }
  | { readonly about: 'test'; readonly step: SketchStep<T>; readonly sight: ConditionBits }
  | CountQuestion<T>;

export interface CountQuestion<T extends SketchTest> {
  readonly about: 'count';
  readonly step: SketchStep<T>;
  /** Where the loop ends for each count that it may still have, from the least up. All are different. */
  readonly exits: readonly PackedState[];
  /** What the next count gives: one of the `exits` again, or an ending. */
  readonly then: PackedState;
}

const DEEPEST = 1200;
/** A run is followed for one lap of steps, and for more where its boards have turned out to be large. */
const STEPS_A_LAP = 50_000;
const STATES_A_LAP = 250;
const STEPS_A_RUN = 6;

/** Runs sketches on a model. A run that can never end is `LOST`: it is spotted by Brent's method. */
export class SketchRunner<T extends SketchTest = SketchTest> {
  question: Question<T> | null = null;
  /** While this is false, an open body that has something in it counts as closed. */
  mayGrow = false;
  private work = 0;
  private laps = 0;
  private depth = 0;
  private calls = 0;
  /** A call that has not returned. To make it again from the same state is to recurse for ever. */
  private keptBody: SketchBody<T> | null = null;
  private keptState: PackedState = LOST;

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {}

  /** The state after one statement, or `LOST`, `WON`, `ASKS` or `TOO_LONG`. */
  run(step: SketchStep<T>, from: PackedState): PackedState {
    this.work = this.laps = this.depth = this.calls = 0;
    this.keptBody = null;
    const state = step.kind === ACT ? this.model.act(from, step.action) : this.step(step, from);
    this.budget.spend(STEPS_A_RUN + this.work);
    return state;
  }

  private body(body: SketchBody<T>, from: PackedState): PackedState {
    const { steps } = body;
    this.work += steps.length + 1;
    if (this.work > STEPS_A_LAP && !this.beginLap()) return TOO_LONG;
    let state = from;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index]!;
      state = step.kind === ACT ? this.model.act(state, step.action) : this.step(step, state);
      if (state < 0) return state;
    }
    return body.open && (this.mayGrow || body.isBare) ? this.ask({ about: 'body', body }) : state;
  }

  private beginLap(): boolean {
    if (++this.laps * STATES_A_LAP > this.model.size) return false;
    this.budget.spend(this.work);
    this.work = 0;
    return true;
  }

  private step(step: SketchStep<T>, from: PackedState): PackedState {
    if (this.depth >= DEEPEST) return TOO_LONG;
    this.depth++;
    let state: PackedState;
    if (step.kind === REPEAT) state = this.repeat(step, from);
    else if (step.kind === IF) state = this.branch(step, from);
    else if (step.kind === CALL) state = this.call(step.body, from);
    else state = this.loop(step, from);
    this.depth--;
    return state;
  }

  private branch(step: SketchStep<T>, state: PackedState): PackedState {
    const sight = this.model.sight(state);
    const answer = step.test!.answer(sight);
    if (answer === undefined) return this.ask({ about: 'test', step, sight });
    return this.body(answer ? step.body : step.body.twin!, state);
  }

  private loop(step: SketchStep<T>, from: PackedState): PackedState {
    let state = from;
    for (let round = 1, kept = from; ; round++) {
      const sight = this.model.sight(state);
      const goesOn = step.kind === UNTIL ? (sight & this.model.goal) === 0 : step.test!.answer(sight);
      if (goesOn === undefined) return this.ask({ about: 'test', step, sight });
      if (!goesOn) return state;
      state = this.body(step.body, state);
      if (state < 0) return state;
      if (state === kept) return LOST;
      if (isPowerOfTwo(round)) kept = state;
    }
  }

  /** Asks about an open count only if the counts that it may have would end in different states here. */
  private repeat(step: SketchStep<T>, from: PackedState): PackedState {
    const first = this.rounds(step.body, from, step.least);
    if (first < 0 || step.stride === 0) return first;
    let then = this.rounds(step.body, first, step.stride);
    if (then === first) return first;
    const exits = [first];
    while (then >= 0 && !exits.includes(then)) {
      this.work += exits.push(then) >> 3;
      then = this.rounds(step.body, then, step.stride);
    }
    return this.ask({ about: 'count', step, exits, then });
  }

  private rounds(body: SketchBody<T>, from: PackedState, count: number): PackedState {
    let state = from;
    for (let round = 1, last = count, kept = from, keptRound = 0; round <= last; round++) {
      state = this.body(body, state);
      if (state < 0) return state;
      // Once it is going round in a circle, whole laps can be left out.
      if (state === kept) last = round + ((last - round) % (round - keptRound));
      else if (isPowerOfTwo(round)) {
        kept = state;
        keptRound = round;
      }
    }
    return state;
  }

  private call(body: SketchBody<T>, from: PackedState): PackedState {
    const { keptBody, keptState } = this;
    if (body === keptBody && from === keptState) return LOST;
    if (isPowerOfTwo(++this.calls)) {
      this.keptBody = body;
      this.keptState = from;
    }
    const state = this.body(body, from);
    this.calls--;
    this.keptBody = keptBody;
    this.keptState = keptState;
    return state;
  }

  private ask(question: Question<T>): PackedState {
    this.question = question;
    return ASKS;
  }
}

const isPowerOfTwo = (number: number): boolean => (number & (number - 1)) === 0;
