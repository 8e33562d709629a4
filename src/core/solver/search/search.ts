import { LIMITS } from '../../input/limits.ts';
import type { Tree } from '../../language/tree.ts';
import { STEPS_A_STATE, type Budget } from '../budget.ts';
import { LOST, type PackedState } from '../contract.ts';
import type { Model, ConditionBits } from '../model.ts';
import { blankTest, type OpenTest } from './conditions.ts';
import { Pruning } from './pruning.ts';
import { ASKS, SketchRunner, TOO_LONG, type CountQuestion } from './runner.ts';
import { actStep, SketchBody, CALL, ifStep, repeatStep, SketchStep, UNTIL, whileStep } from './sketch.ts';
import { isStraight, type Toolbox } from './toolbox.ts';
import { treeOfSketch } from './write.ts';

/** Where the last statement at the top has got to: the boards before `ends.length` have been run. */
interface Frontier {
  readonly starts: readonly PackedState[];
  readonly ends: readonly PackedState[];
  /** Blocks held back for later statements. */
  readonly saved: number;
}

/** For each tuple of states, the most blocks that are known not to be enough from there. */
interface Memo {
  readonly tooFew: Map<PackedState | string, number>;
  /** It holds only while the functions are as they were. */
  readonly functionEdits: number;
}

const BYTES_A_MEMO_ENTRY = 100;
const STEPS_A_CHOICE = 4;
const DEEPEST = 500;
/** Its `define`, a first block, and two calls: with one call, it could be written in place. */
const BLOCKS_A_FUNCTION = 4;

/**
 * Finds a program of a given size, or shows that there is none.
 *
 * It never lists programs. It runs a sketch until the run needs something that is still open: the next block of a
 * body, the answer of a test, or the count of a loop. It tries each choice for that, and runs again. So a sketch that
 * crashes stands for every program that it could have become. Between statements at the top only the boards' states
 * matter, and sketches that reach the same ones are merged.
 */
export class BlockSearch {
  /** False once a run has been too long to follow. A failure then proves nothing. */
  isThorough = true;
  private readonly main = new SketchBody<OpenTest>(false, 'top');
  private readonly functions: SketchBody<OpenTest>[] = [];
  /** The functions whose second call has been paid for, but not yet placed. */
  private readonly owed = new Set<SketchBody<OpenTest>>();
  private functionEdits = 0;
  private memo: Memo = { tooFew: new Map(), functionEdits: 0 };
  /** Blocks that may still be added. The first block inside another is paid for with that one. */
  private free = 0;
  private depth = 0;
  private winner: Tree | null = null;
  private readonly runner: SketchRunner<OpenTest>;
  private readonly pruning: Pruning;
  private readonly blank: OpenTest;
  private readonly actions: readonly SketchStep<OpenTest>[];

  /** `largest` is the most blocks in any one statement at the top. */
  constructor(
    private readonly model: Model,
    private readonly toolbox: Toolbox,
    private readonly largest: number,
    private readonly budget: Budget,
  ) {
    this.runner = new SketchRunner(model, budget);
    this.pruning = new Pruning(toolbox, model.starts.length === 1);
    this.blank = blankTest(model, toolbox);
    this.actions = model.actions.map((_, action) => actStep(action));
  }

  /** A winner of at most `size` blocks. Ask for the sizes in rising order, and stop at the first winner. */
  find(size: number): Tree | null {
    this.free = size;
    this.extend(this.model.starts);
    return this.winner;
  }

  private get mayGrow(): boolean {
    return this.free > 0 || this.owed.size > 0;
  }

  /** Tries every next statement at the top. Like the methods below, it gives true as soon as there is a winner. */
  private extend(states: readonly PackedState[]): boolean {
    const { model, memo, free } = this;
    if (states.every((state) => model.isWon(state))) return this.win();
    if (!this.mayGrow) return false;
    if (isStraight(this.toolbox) && states.some((state) => model.distance(state) > free)) return false;
    if (memo.functionEdits !== this.functionEdits) this.memo = { tooFew: new Map(), functionEdits: this.functionEdits };
    if (!this.isNew(states)) return false;

    const saved = Math.max(0, free - this.largest);
    this.free -= saved;
    const won = this.addTo(this.main, { starts: states, ends: [], saved });
    this.free = free;
    if (this.memo !== memo) this.budget.release(this.memo.tooFew.size * BYTES_A_MEMO_ENTRY);
    this.memo = memo;
    return won;
  }

  private isNew(states: readonly PackedState[]): boolean {
    this.budget.spend((STEPS_A_STATE * states.length) >> 1);
    const key = states.length === 1 ? states[0]! : states.join();
    const tooFew = this.memo.tooFew.get(key);
    if (tooFew === undefined) this.budget.claim(BYTES_A_MEMO_ENTRY);
    else if (tooFew >= this.free) return false;
    this.memo.tooFew.set(key, this.free);
    return true;
  }

  private win(): true {
    const { main, functions, toolbox, model } = this;
    this.winner = treeOfSketch(main, functions, toolbox, model.conditions[Math.log2(model.goal)]!);
    return true;
  }

  /** Runs the last statement at the top on the next board. */
  private run(frontier: Frontier): boolean {
    const start = frontier.starts[frontier.ends.length]!;
    this.runner.mayGrow = this.mayGrow;
    const end = start < 0 ? start : this.runner.run(this.main.steps.at(-1)!, start);
    if (end === LOST) return false;
    if (end === TOO_LONG || this.depth >= DEEPEST) {
      this.isThorough = false;
      return false;
    }
    this.depth++;
    const won = end === ASKS ? this.answer(frontier) : this.arrive(end, frontier);
    this.depth--;
    return won;
  }

  private arrive(end: PackedState, { starts, ends, saved }: Frontier): boolean {
    if (saved === 0 && !this.mayGrow && !this.model.isWon(end)) return false;
    const further = [...ends, end];
    if (further.length < starts.length) return this.run({ starts, ends: further, saved });
    this.free += saved;
    const won = this.extend(further);
    this.free -= saved;
    return won;
  }

  private answer(frontier: Frontier): boolean {
    this.budget.spend(STEPS_A_CHOICE);
    const question = this.runner.question!;
    const edits = Number((question.about === 'body' ? question.body : question.step.body).place === 'function');
    this.functionEdits += edits;
    let won: boolean;
    if (question.about === 'count') won = this.settleCount(question, frontier);
    else if (question.about === 'test') won = this.settleTest(question.step, question.sight, frontier);
    else won = this.close(question.body, frontier) || this.addTo(question.body, frontier);
    this.functionEdits -= edits;
    return won;
  }

  private close(body: SketchBody<OpenTest>, frontier: Frontier): boolean {
    if (!this.pruning.allowsClosing(body, this.functions.includes(body))) return false;
    body.open = false;
    const won = this.run(frontier);
    body.open = true;
    return won;
  }

  private addTo(body: SketchBody<OpenTest>, frontier: Frontier): boolean {
    const { pruning, toolbox, blank } = this;
    const price = body !== this.main && body.isBare ? 0 : 1;
    for (const step of this.actions) {
      if (pruning.allowsAction(body, step.action) && this.place(step, body, price, frontier)) return true;
    }
    if (toolbox.define && this.addCall(body, price, frontier)) return true;
    if (this.free <= price) return false;

    const inside = (block: 'repeat' | 'until' | 'other', open = true): SketchBody<OpenTest> =>
      new SketchBody(open, pruning.placeInside(body, block));
    const wins = (step: SketchStep<OpenTest>): boolean => this.place(step, body, price + 1, frontier);
    return (
      (pruning.allowsUntil(body) && wins(new SketchStep(UNTIL, inside('until')))) ||
      (toolbox.repeat && wins(repeatStep(2, 1, inside('repeat')))) ||
      (pruning.allowsIf(body) && wins(ifStep(blank, inside('other'), inside('other', toolbox.ifElse)))) ||
      (pruning.allowsWhile(body) && wins(whileStep(blank, inside('other'))))
    );
  }

  private addCall(body: SketchBody<OpenTest>, price: number, frontier: Frontier): boolean {
    const { functions, owed } = this;
    for (let index = 0; index < functions.length; index++) {
      const called = functions[index]!;
      const paid = Number(owed.delete(called));
      this.functionEdits += paid;
      if (this.place(new SketchStep(CALL, called), body, price - paid, frontier)) return true;
      this.functionEdits -= paid;
      if (paid) owed.add(called);
    }
    const whole = price + BLOCKS_A_FUNCTION - 1;
    if (whole > this.free) return false;
    const defined = new SketchBody<OpenTest>(true, 'function');
    functions.push(defined);
    owed.add(defined);
    this.functionEdits++;
    const won = this.place(new SketchStep(CALL, defined), body, whole, frontier);
    this.functionEdits--;
    owed.delete(defined);
    functions.pop();
    return won;
  }

  private place(step: SketchStep<OpenTest>, body: SketchBody<OpenTest>, price: number, frontier: Frontier): boolean {
    if (price > this.free) return false;
    this.free -= price;
    body.steps.push(step);
    const won = this.run(frontier);
    body.steps.pop();
    this.free += price;
    return won;
  }

  private settleTest(step: SketchStep<OpenTest>, sight: ConditionBits, frontier: Frontier): boolean {
    const test = step.test!;
    for (const answer of this.pruning.allowsNo(step) ? [true, false] : [true]) {
      step.test = test.given(sight, answer);
      if (step.test && this.run(frontier)) return true;
    }
    step.test = test;
    return false;
  }

  /**
   * A count has no upper bound, but a board has only so many states. So the counts fall into a few sets that each end
   * in one state: single counts, then either those that come round again every lap, or all the rest.
   */
  private settleCount({ step, exits, then }: CountQuestion<OpenTest>, frontier: Frontier): boolean {
    const { least, stride } = step;
    const lapStart = then < 0 ? exits.length : exits.indexOf(then);
    const isAtTop = step === this.main.steps.at(-1);
    const sets = exits.length + Number(then < 0 && then !== LOST);
    for (let index = 0; index < sets && least + index * stride <= LIMITS.count; index++) {
      const exit = exits[index];
      step.least = least + index * stride;
      if (exit === undefined) step.stride = stride;
      else step.stride = index < lapStart ? 0 : stride * (exits.length - lapStart);
      if (exit === undefined) {
        if (this.run(frontier)) return true;
      } else if (this.pruning.allowsCount(step, step.least, step.stride)) {
        if (isAtTop ? this.arrive(exit, frontier) : this.run(frontier)) return true;
      }
    }
    step.least = least;
    step.stride = stride;
    return false;
  }
}
