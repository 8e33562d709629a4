import type { ConditionBits } from '../model.ts';

export const ACT = 0;
export const REPEAT = 1;
export const UNTIL = 2;
export const WHILE = 3;
export const IF = 4;
export const CALL = 5;

/** A condition, of which perhaps only some answers are settled. */
export interface SketchTest {
  /** Undefined where it could still go either way. */
  answer(sight: ConditionBits): boolean | undefined;
}

/** A list of statements. While it is `open`, more may be added at its end. */
export class SketchBody<T extends SketchTest = SketchTest> {
  readonly steps: SketchStep<T>[] = [];
  /** The other branch of an `if`. */
  twin: SketchBody<T> | null = null;

  constructor(
    public open: boolean,
    /** `loops` is inside nothing but loops that are sure to be entered, and `function` is anywhere in a function. */
    readonly place: 'top' | 'loops' | 'function' | 'elsewhere' = 'elsewhere',
  ) {}

  /** Whether the block that holds this body has nothing in it yet. */
  get isBare(): boolean {
    return this.steps.length === 0 && !this.twin?.steps.length;
  }
}

/**
 * One statement of a sketch: a program that is filled in only as far as running it has needed.
 * All kinds share one shape, which keeps the runner's loop fast.
 */
export class SketchStep<T extends SketchTest = SketchTest> {
  /** For `ACT`: an index into the model's actions. */
  action = 0;
  /** For `REPEAT`: the count is `least` plus any multiple of `stride`, so it is settled once `stride` is 0. */
  least = 0;
  stride = 0;
  /** For `WHILE` and `IF`. */
  test: T | null = null;

  constructor(
    readonly kind: number,
    /** What it holds, or for `CALL` the function's own body. An `IF` has its `else` in the body's twin. */
    readonly body: SketchBody<T>,
  ) {}
}

export function actStep<T extends SketchTest>(action: number): SketchStep<T> {
  const step = new SketchStep<T>(ACT, new SketchBody(false));
  step.action = action;
  return step;
}

export function ifStep<T extends SketchTest>(test: T, then: SketchBody<T>, otherwise: SketchBody<T>): SketchStep<T> {
  then.twin = otherwise;
  otherwise.twin = then;
  return whileOrIf(IF, test, then);
}

export const whileStep = <T extends SketchTest>(test: T, body: SketchBody<T>): SketchStep<T> =>
  whileOrIf(WHILE, test, body);

function whileOrIf<T extends SketchTest>(kind: number, test: T, body: SketchBody<T>): SketchStep<T> {
  const step = new SketchStep(kind, body);
  step.test = test;
  return step;
}

export function repeatStep<T extends SketchTest>(least: number, stride: number, body: SketchBody<T>): SketchStep<T> {
  const step = new SketchStep(REPEAT, body);
  step.least = least;
  step.stride = stride;
  return step;
}
