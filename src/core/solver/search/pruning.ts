import type { OpenTest } from './conditions.ts';
import { ACT, CALL, type SketchBody, type SketchStep } from './sketch.ts';
import type { Toolbox } from './toolbox.ts';

/**
 * What the search may leave out. Each rule is safe for a proof: any winner that breaks it can be turned into one that
 * keeps it and has no more blocks.
 */
export class Pruning {
  /** For each action, the needless runs that end with it, as indices. */
  private readonly needless: readonly (readonly number[])[][];
  private readonly needsNoLoop: readonly boolean[];

  constructor(
    private readonly toolbox: Toolbox,
    private readonly oneBoard: boolean,
  ) {
    const { actions, needlessRuns } = toolbox;
    const runs = needlessRuns.map((run) => run.map((action) => actions.indexOf(action)));
    this.needless = actions.map((_, action) => runs.filter((run) => run.at(-1) === action));
    this.needsNoLoop = actions.map((_, action) =>
      runs.some((run) => run.length <= 3 && run.every((other) => other === action)),
    );
  }

  /** At the top the search merges equal states instead, and the two must not be mixed. */
  allowsAction({ steps, place }: SketchBody, action: number): boolean {
    if (place === 'top') return true;
    for (const run of this.needless[action]!) {
      const first = steps.length + 1 - run.length;
      let matched = 0;
      while (first >= 0 && first + matched < steps.length && isAction(steps[first + matched]!, run[matched]!))
        matched++;
      if (matched === run.length - 1) return false;
    }
    return true;
  }

  /** On one board, an `if` that runs once could be the branch that it takes. */
  allowsIf({ place }: SketchBody): boolean {
    return (this.toolbox.if || this.toolbox.ifElse) && !(this.oneBoard && place === 'top');
  }

  /** On one board, a `while` that runs once could be a `repeat`. */
  allowsWhile({ place }: SketchBody): boolean {
    return this.toolbox.while && !(this.oneBoard && place === 'top' && this.toolbox.repeat);
  }

  /** When an `until` first ends, the level is won, so the loops round it are needless. */
  allowsUntil({ place }: SketchBody): boolean {
    return this.toolbox.until && place !== 'loops';
  }

  /** An `until` may be passed over on one board while it is entered on another. */
  placeInside({ place }: SketchBody, block: 'repeat' | 'until' | 'other'): SketchBody['place'] {
    if (place === 'function' || place === 'elsewhere') return place;
    return block === 'repeat' || (block === 'until' && this.oneBoard) ? 'loops' : 'elsewhere';
  }

  /** With `not` and `else`, a test's first answer may as well be yes: the branches could be swapped. */
  allowsNo(step: SketchStep<OpenTest>): boolean {
    return !(this.toolbox.not && this.toolbox.ifElse && step.body.twin && step.test!.isBlank);
  }

  /** A block with nothing in it does nothing useful, and nor does a function of one action or one call. */
  allowsClosing(body: SketchBody, isFunction: boolean): boolean {
    if (body.isBare) return body.twin?.open ?? false;
    return !(isFunction && body.steps.length === 1 && [ACT, CALL].includes(body.steps[0]!.kind));
  }

  /** One action twice is no more blocks written out. */
  allowsCount({ body }: SketchStep, count: number, stride: number): boolean {
    const [only] = body.steps;
    if (body.steps.length > 1 || only?.kind !== ACT) return true;
    return !this.needsNoLoop[only.action] && (count > 2 || stride > 0);
  }
}

const isAction = (step: SketchStep, action: number): boolean => step.kind === ACT && step.action === action;
